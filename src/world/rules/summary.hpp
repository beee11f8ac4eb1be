#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "world/rules/game.hpp"

namespace limn::world {

struct PlayerSummary {
    float x = 0;  ///< In tiles.
    float y = 0;
    bool joined = false;
    bool faces_left = false;
    int skin = 0;
    std::string instrument;
    std::string outfit;

    bool operator==(const PlayerSummary&) const = default;
};

struct BattleSummary {
    std::string enemy;
    float enemy_health = 0;
    float health = 0;
    std::vector<std::string> offers;
    std::string song;    ///< Empty while one is being chosen.
    float accuracy = 0;  ///< Of the song being played, or last played.
    bool bonus = false;

    bool operator==(const BattleSummary&) const = default;
};

/// Where a game stands, for people and tests.
struct Summary {
    std::string map;  ///< Empty on the title.
    std::array<PlayerSummary, player_count> players;
    std::array<int, saved_variable_count> variables{};
    std::map<std::string, int> named_variables;
    int health = 0;
    int attack = 0;
    std::vector<std::string> inventory;
    std::vector<std::string> songs;
    std::vector<std::string> menus;  ///< The innermost is last.
    std::vector<std::string> text;   ///< Of the innermost menu's buttons that say anything, with spaces for `$`.
    std::string music;
    std::optional<BattleSummary> battle;

    bool operator==(const Summary&) const = default;
};

[[nodiscard]] Summary summarize(const Game& game);

}  // namespace limn::world
