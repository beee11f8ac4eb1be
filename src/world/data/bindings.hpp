#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/report.hpp"
#include "limn/input.hpp"

namespace limn::world {

constexpr std::size_t player_count = 4;

enum class Action { up, left, down, right, interact, back, leave, note_left, note_middle, note_right };
constexpr std::size_t action_count = 10;

struct PlayerBindings {
    std::array<std::optional<Key>, action_count> keys;
    std::array<std::optional<int>, action_count> buttons;  ///< Each from 0 to 31.

    bool operator==(const PlayerBindings&) const = default;
};

using Bindings = std::array<PlayerBindings, player_count>;

/// For a game that ships none.
[[nodiscard]] Bindings default_bindings();

/// Reads limn's versioned form or the original's rows of codes. On failure it warns and gives nothing.
[[nodiscard]] std::optional<Bindings> read_bindings(const Source& source, Report& report);
[[nodiscard]] std::string write_bindings(const Bindings& bindings);

/// The names of keys by SFML 2.5 code, which the original's bindings and `keyboard.txt` go by.
[[nodiscard]] std::span<const std::string_view> keys_by_code();

}  // namespace limn::world
