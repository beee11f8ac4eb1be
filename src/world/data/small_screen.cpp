#include <fmt/core.h>

#include <algorithm>

#include "world/data/reader.hpp"

namespace limn::world {
namespace {

constexpr int track_width = 5;  // In tiles: the lanes and a frame.
constexpr Size least_for_dialogue{64, 32};
constexpr Size least_for_battles{128, 72};

float tiles_in(int pixels) { return static_cast<float>(pixels) / tile_size; }

/// Narrows a menu's one window, drawing its buttons together, and lifts it on to the screen.
void fit_box(Menu& menu, Size screen) {
    auto& [palette, size, position] = menu.windows[0];
    const int width = std::clamp(screen.width / tile_size, 2, size.width);
    const float left = (tiles_in(screen.width) - static_cast<float>(width)) / 2;
    const Point corner{width < size.width ? left : position.x,
                       std::min(position.y, tiles_in(screen.height) - static_cast<float>(size.height))};
    const float scale = static_cast<float>(width - 2) / static_cast<float>(size.width - 2);
    float squeeze = 0;
    for (auto& button : menu.buttons) {
        // A stat moves with the label before it.
        if (button.match != Match::ally_stat && button.match != Match::enemy_stat)
            squeeze = (button.position.x - position.x - 1) * (1 - scale);
        button.position.x += corner.x - position.x - squeeze;
        button.position.y += corner.y - position.y;
    }
    size.width = width;
    position = corner;
}

/// Makes room by leaving out the tracks of players who cannot join, and by shortening the others.
void fit_tracks(Menu& menu, const Settings& settings) {
    const auto first = menu.windows[0];
    Point shift;
    if (first.position.x < 0) {
        menu.windows.resize(settings.players);
        menu.events.resize(settings.players * lane_count);
        const float spare = tiles_in(settings.screen.width) - static_cast<float>(settings.players * track_width);
        shift.x = std::max(spare / 2, 0.F) - first.position.x;
    }
    const int lost = std::max(first.size.height - settings.screen.height / tile_size, 0);
    if (lost > 0) shift.y = -first.position.y;
    for (auto& [palette, size, position] : menu.windows) {
        position = {position.x + shift.x, position.y + shift.y};
        size.height -= lost;
    }
    for (auto& event : menu.events)
        event.position = {event.position.x + shift.x, event.position.y + shift.y - static_cast<float>(lost)};
}

}  // namespace

void fit_built_in_menus(Reading& reading, Span screen_size) {
    const auto& settings = reading.data.settings;
    const auto screen = settings.screen;
    const auto check = [&](const char* name, Size least, std::string_view or_else = "") {
        const auto opens_it = [&](const auto& file) { return file.second.contains({Kind::menu, name}); };
        if ((screen.width >= least.width && screen.height >= least.height) ||
            std::ranges::none_of(reading.uses, opens_it))
            return;
        reading.report.warning("small-screen", screen_size,
                               fmt::format("the built-in menu '{}' does not fit this screen", name),
                               fmt::format("it needs {} {}: use that or more, {}or add a '{}.bmns' of your own",
                                           least.width, least.height, or_else, name));
    };
    for (const auto& [name, least] :
         {std::pair{fixed::dialogue, least_for_dialogue}, {fixed::song_choice, least_for_battles}})
        if (reading.from_kit(Kind::menu, name) != nullptr) {
            fit_box(reading.data.menus.at(name), screen);
            check(name, least);
        }
    if (reading.from_kit(Kind::menu, fixed::song_tracks) == nullptr) return;
    fit_tracks(reading.data.menus.at(fixed::song_tracks), settings);
    check(fixed::song_tracks, {static_cast<int>(settings.players) * track_width * tile_size, least_for_battles.height},
          settings.players > 1 ? "allow fewer 'players', " : "");
}

}  // namespace limn::world
