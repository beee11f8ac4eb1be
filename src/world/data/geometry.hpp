#pragma once

#include <vector>

#include "world/data/game_data.hpp"

namespace limn::world {

/// The pixels of a tile that block, as in a `Hitbox`. One that no layer answers for does.
[[nodiscard]] std::uint64_t blocked_pixels(const Map& map, int column, int row);
[[nodiscard]] bool is_blocked(const Map& map, int x, int y);
/// Whether a player there has both ends of the feet on blocked pixels.
[[nodiscard]] bool is_walled_in(const Map& map, Point player);
/// Whether an event does nothing but wait for a player, further outside the map than one can reach.
[[nodiscard]] bool is_out_of_reach(const GameData& data, const Map& map, const Placement& event);

/// The two ways in which a player sets off an event's triggers.
[[nodiscard]] bool is_near(Point player, Point event, float reach);
[[nodiscard]] bool is_on_tile(Point player, Point event);

/// A place that a `teleport_players` is known to lead to.
struct Arrival {
    std::string map;
    Point position;
    std::string file;  ///< Where the position is written.
    int line = 0;
};

/// Those of scripts that write the position out, and of events that take it from their variables. In order of file.
[[nodiscard]] std::vector<Arrival> arrivals_of(const GameData& data);

/// The event that teleports away a player who merely stands there, or null.
[[nodiscard]] const Placement* exit_at(const GameData& data, const Map& map, Point position);

}  // namespace limn::world
