#include "world/data/settings.hpp"

#include <fmt/core.h>

#include "atlas/characters.hpp"
#include "tml/fields.hpp"
#include "world/data/game_data.hpp"
#include "world/limits.hpp"

namespace limn::world {
namespace {

using tml::Entry;

template <std::string Settings::*member>
void text(Settings& settings, Entry entry) {
    settings.*member = tml::joined(entry.value());
}

template <bool Settings::*member>
void flag(Settings& settings, Entry entry) {
    tml::assign(settings.*member, tml::boolean(entry));
}

/// `above` is for what is divided by.
template <float Settings::*member, int highest, bool above = false>
void amount(Settings& settings, Entry entry) {
    constexpr float lowest = above ? 0.001F : 0;
    const auto value = tml::number(entry);
    if (value && (*value < lowest || *value > static_cast<float>(highest)))
        entry.report().error("out-of-range", entry.value().span(), fmt::format("{} is out of range", *value),
                             fmt::format("use a number from {} to {}", lowest, highest));
    else
        tml::assign(settings.*member, value);
}

void screen_size(Settings& settings, Entry entry) {
    if (!tml::has_count(entry.value(), {2}, "screen-size = width height")) return;
    tml::assign(settings.screen.width, tml::integer(entry.value()[0], tile_size, limits::screen_side));
    tml::assign(settings.screen.height, tml::integer(entry.value()[1], tile_size, limits::screen_side));
}

void players(Settings& settings, Entry entry) {
    if (!tml::has_count(entry.value(), {1}, "players = count")) return;
    if (const auto count = tml::integer(entry.value()[0], 1, static_cast<int>(player_count)))
        settings.players = static_cast<std::size_t>(*count);
}

void letter_width(Settings& settings, Entry entry) {
    if (!tml::has_count(entry.name().from(1), {1}, "letter-width pixels = \"letters\"")) return;
    const auto width = tml::integer(entry.name()[1], 0, tile_size);
    const auto letters = atlas::composed(tml::joined(entry.value()));
    for (std::size_t at = 0; width && at < letters.size();)
        settings.font_widths[atlas::take_character(letters, at)] = *width;
}

constexpr int largest_stat = 16'000'000;

constexpr tml::Field<Settings> fields[] = {
    {"title", {}, text<&Settings::title>},
    {"id", {}, text<&Settings::id>},
    {"screen-size", {}, screen_size},
    {"players", {}, players},
    {"clamp-camera", {}, flag<&Settings::clamp_camera>},
    {"parallax", {}, flag<&Settings::parallax>},
    {"speed", {}, amount<&Settings::speed, 1'000>},
    {"reach", {}, amount<&Settings::reach, 100>},
    {"dead-zone", {}, amount<&Settings::dead_zone, 100>},
    {"health", {}, amount<&Settings::health, largest_stat>},
    {"attack", {}, amount<&Settings::attack, largest_stat>},
    {"health-label", {}, text<&Settings::health_label>},
    {"attack-label", {}, text<&Settings::attack_label>},
    {"lead-in", {}, amount<&Settings::lead_in, 60>},
    {"note-speed", {}, amount<&Settings::note_speed, 1'000, true>},
    {"hit-window", {}, amount<&Settings::hit_window, 10, true>},
    {"music-volume", {}, amount<&Settings::music_volume, 100>},
    {"song-music-volume", {}, amount<&Settings::song_music_volume, 100>},
    {"sound-volume", {}, amount<&Settings::sound_volume, 100>},
    {"font", {}, text<&Settings::font>},
    {"measure-font", {}, flag<&Settings::measure_font>},
    {"letter-width", tml::Form::named_value, letter_width, tml::Occurs::repeated},
};

}  // namespace

std::vector<std::string_view> setting_names() { return names_in(fields); }

void read_settings(const Source& source, Report& report, Settings& settings) {
    if (const auto document = tml::Document::read(source, report))
        tml::read_fields(document->entries(), fields, settings, report, source.start(), "world.tml");
}

}  // namespace limn::world
