#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/report.hpp"
#include "limn/image.hpp"
#include "world/data/bindings.hpp"

namespace limn::world {

/// What `world.tml` can change.
struct Settings {
    std::string title;  ///< The folder's name unless set.
    std::string id;     ///< Names the folder of saves; may be empty.
    Size screen{160, 144};
    std::size_t players = player_count;  ///< How many can join.
    bool clamp_camera = false;
    bool parallax = false;
    float speed = 6;      ///< Tiles a second.
    float reach = 0.4F;   ///< How near, in tiles, a player must be to an event.
    float dead_zone = 1;  ///< Percent of a stick's travel.
    float health = 1000;
    float attack = 100;
    std::string health_label = "HPs: ";
    std::string attack_label = "ATK: ";
    float lead_in = 2;            ///< Seconds.
    float note_speed = 9;         ///< Tiles a second.
    float hit_window = 1.F / 9;   ///< Seconds, either side of a note.
    float music_volume = 15;      ///< Percent.
    float song_music_volume = 3;  ///< Of the music, while a song is played.
    float sound_volume = 100;
    std::string font = "misc/text.png";
    bool measure_font = false;            ///< Widths come from the sheet rather than from the usual table.
    std::map<char32_t, int> font_widths;  ///< These win over both.
};

[[nodiscard]] std::vector<std::string_view> setting_names();
/// Overrides `settings` with what a `world.tml` says.
void read_settings(const Source& source, Report& report, Settings& settings);

}  // namespace limn::world
