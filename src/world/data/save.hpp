#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "world/data/game_data.hpp"

namespace limn::world {

struct SavedPlayer {
    Point position;
    int skin = 0;
    std::array<std::string, 2> worn;  ///< Item names by `Slot`; empty for none.

    bool operator==(const SavedPlayer&) const = default;
};

/// Everything that lasts from one run of a game to the next.
struct Save {
    std::string map;  ///< Empty while none is loaded.
    std::array<int, saved_variable_count> variables{};
    std::map<std::string, int> named_variables;
    std::vector<std::string> inventory;  ///< In order of acquisition.
    std::vector<std::string> songs;
    std::array<SavedPlayer, player_count> players;

    bool operator==(const Save&) const = default;
};

/// Reads limn's versioned form or the original's. One that is damaged or too new gives a warning and nothing.
[[nodiscard]] std::optional<Save> read_save(const Source& source, Report& report);
[[nodiscard]] std::string write_save(const Save& save);

/// The bare names under which a game's two files are kept.
constexpr const char* save_file = "save";
constexpr const char* bindings_file = "inputs";

}  // namespace limn::world
