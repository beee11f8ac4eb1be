#pragma once

#include <cstddef>

/// docs/limits.md lists these for users.
namespace limn::world::limits {

constexpr std::size_t files = 200'000;  ///< Entries in one of a game's folders.
constexpr int map_side = 10'000;        ///< In tiles.
constexpr int screen_side = 4'096;
constexpr float coordinate = 1'000'000;  ///< In tiles, of either sign. Positions are held inside it.
constexpr std::size_t events = 100'000;  ///< On one map.
constexpr std::size_t scripts_per_trigger = 4;
constexpr std::size_t call_depth = 10'000;
constexpr int steps = 1'000'000;            ///< Commands that a script may run without waiting for anything.
constexpr std::size_t nesting = 256;        ///< Menus, battles and the scripts waiting for them, one inside another.
constexpr int step_length = 7'200;          ///< Seconds that a game catches up with in one frame.
constexpr std::size_t dialogue_lines = 12;  ///< In one box; the rest go to the next.

}  // namespace limn::world::limits
