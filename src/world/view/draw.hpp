#pragma once

#include <span>
#include <string>

#include "limn/canvas.hpp"
#include "world/rules/game.hpp"

namespace limn::world {

/// Replaces the colour that a `.bclr` file of this name gives. A name that no palette uses changes nothing.
struct ColorOverride {
    std::string name;
    Rgba color;
};

struct DrawOptions {
    bool overlay = false;  ///< Shows what blocks, and where triggers fire.
    std::span<const ColorOverride> colors;
};

/// Covers (0, 0) to the game's screen size, and nothing beyond it.
void draw(const Game& game, const Canvas& canvas, const DrawOptions& options = {});

struct MapOptions {
    bool events = true;  ///< As they are placed: none of their scripts run.
    double seconds = 0;  ///< For animated tiles.
    DrawOptions draw;
};

/// In pixels; one tile for a map with no layers.
[[nodiscard]] Size natural_size(const Map& map);
/// All of a map over black, from (0, 0) to its natural size.
void draw_map(const GameData& data, const Map& map, const Canvas& canvas, const MapOptions& options = {});

}  // namespace limn::world
