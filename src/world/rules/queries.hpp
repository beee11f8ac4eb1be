#pragma once

#include <optional>
#include <string>

#include "world/rules/state.hpp"

/// What both the rules and the view read off a state.
namespace limn::world {

/// What stands before the option that is selected, and before every other line of options.
constexpr const char* option_mark = "> ";
constexpr const char* option_indent = "  ";

struct Stats {
    int health = 0;
    int attack = 0;
};

/// The base, plus what every joined player wears.
[[nodiscard]] Stats band_stats(const State& state);
[[nodiscard]] const Item* worn_by(const State& state, std::size_t player, Slot slot);
[[nodiscard]] bool is_playing_song(const State& state);

/// The player a button belongs to; player 1 for one that is open to all. Nothing for a label.
[[nodiscard]] std::optional<std::size_t> owner_of(const Button& button);
/// The last joined player whose cursor is on a button.
[[nodiscard]] std::optional<std::size_t> selector_of(const State& state, const OpenMenu& menu, std::size_t button);
/// What a button says now.
[[nodiscard]] std::string text_of(const State& state, const OpenMenu& menu, std::size_t button);

/// Where a position in tiles is drawn.
[[nodiscard]] inline int to_pixels(float tiles) { return static_cast<int>(tiles * tile_size); }

}  // namespace limn::world
