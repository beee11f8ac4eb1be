#pragma once

#include "core/keyword.hpp"
#include "world/data/game_data.hpp"

namespace limn::world {

inline constexpr std::string_view window_tags[] = {"from_center", "centered", "parallax"};

inline constexpr Keyword<Match> button_tags[] = {
    {"close", Match::none},
    {"focus", Match::none},
    {"match_outfit", Match::outfit},
    {"match_instrument", Match::instrument},
    {"match_stat", Match::stat},
    {"match_key", Match::key},
    {"match_but", Match::pad_button},
    {"match_ally_stat", Match::ally_stat},
    {"match_enemy_stat", Match::enemy_stat},
    {"match_soung_name", Match::song_name},
    {"match_soung_dmg", Match::song_damage},
    {"match_soung_crit", Match::song_bonus},
};

}  // namespace limn::world
