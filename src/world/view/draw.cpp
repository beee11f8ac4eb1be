#include "world/view/draw.hpp"

#include <algorithm>
#include <cmath>

#include "world/data/font.hpp"
#include "world/rules/step.hpp"
#include "world/view/painter.hpp"

namespace limn::world {
namespace {

constexpr Rgba black{0, 0, 0};

std::vector<Rgba> colors_of(const GameData& data, const DrawOptions& options) {
    auto colors = data.colors;
    for (const auto& replacement : options.colors)
        if (const auto* index = find(data.color_indexes, replacement.name)) colors[*index] = replacement.color;
    return colors;
}

double seconds_of(const State& state) {
    return static_cast<double>(std::max<std::int64_t>(state.steps - 1, 0)) / steps_per_second;
}

/// The part of the screen that is the share of pane `index` of `count`.
Box share_of(Size screen, std::size_t index, std::size_t count) {
    Box box{0, 0, screen.width, screen.height};
    const auto halve = [](int& start, int& length, bool second) {
        start = second ? length / 2 : 0;
        length = second ? length - length / 2 : length / 2;
    };
    if (count > 1) halve(box.x, box.width, index % 2 == 1);
    if (count == 4 || (count == 3 && index != 1)) halve(box.y, box.height, index >= 2);
    return box;
}

int camera_start(float player, int pane, int map_tiles, bool clamps) {
    const int start = to_pixels(player) - pane / 2;
    const int slack = map_tiles * tile_size - pane;
    if (!clamps) return start;
    return slack < 0 ? slack / 2 : std::clamp(start, 0, slack);
}

void draw_panes(const State& state, const Canvas& canvas, std::span<const Rgba> colors, bool overlay) {
    const auto& settings = state.data->settings;
    const auto& map = *state.map;
    std::vector<std::size_t> viewers;
    for (std::size_t player = 0; player < player_count; ++player)
        if (state.players[player].joined) viewers.push_back(player);
    if (viewers.empty()) viewers.push_back(0);

    for (std::size_t i = 0; i < viewers.size(); ++i) {
        const auto share = share_of(settings.screen, i, viewers.size());
        const auto position = state.progress.players[viewers[i]].position;
        // A share that stops short of the screen's edge gives its last pixel to the divider.
        const Box area{camera_start(position.x, share.width, map.size.width, settings.clamp_camera),
                       camera_start(position.y, share.height, map.size.height, settings.clamp_camera),
                       share.width - (share.x + share.width < settings.screen.width ? 1 : 0),
                       share.height - (share.y + share.height < settings.screen.height ? 1 : 0)};
        const Painter painter{canvas, colors, area, share.x, share.y};
        painter.parallax(map.parallax, seconds_of(state));
        paint_map(painter, map, state.cast, static_cast<int>(viewers[i]) + 1, seconds_of(state));
        if (!overlay) continue;
        paint_overlay(painter, map, state.cast, settings.reach);
        for (const auto player : viewers) paint_player_marks(painter, state.progress.players[player].position);
    }
}

void paint_window(const Painter& painter, const Sheet* sheet, const Window& window) {
    const auto [width, height] = window.size;
    const auto [x, y] = window.position;
    const auto first_seen = [](float start) { return std::max(static_cast<int>(-start), 0); };
    const auto pixel = [](float start, int tiles) { return to_pixels(start + static_cast<float>(tiles)); };
    for (int row = first_seen(y); row < height && pixel(y, row) < painter.area().height; ++row)
        for (int column = first_seen(x); column < width && pixel(x, column) < painter.area().width; ++column) {
            const int piece = (column == 0 ? 1 : 0) + (column == width - 1 ? 2 : 0) + (row == 0 ? 4 : 0) +
                              (row == height - 1 ? 8 : 0);
            painter.cell(sheet, {0, piece}, window.palette, pixel(x, column), pixel(y, row));
        }
}

void paint_menu(const Painter& painter, const State& state, const OpenMenu& menu) {
    const auto& data = *state.data;
    for (const auto& window : menu.layout.windows) paint_window(painter, data.window_sheet, window);
    for (const auto& event : menu.cast.events) painter.event(event);
    for (std::size_t i = 0; i < menu.layout.buttons.size(); ++i) {
        const auto& button = menu.layout.buttons[i];
        const auto selector = selector_of(state, menu, i);
        const auto& palette = selector ? data.player_palettes[*selector + 1] : button.palette;
        const Box anchor{to_pixels(button.position.x), to_pixels(button.position.y) - accent_room};
        painter.canvas().caption(data.font, text_of(state, menu, i),
                                 {.box = anchor.rect(), .color = painter.color(palette[0])});
    }
}

void paint_notes(const Painter& painter, const GameData& data, const Battle& battle, std::span<const Window> tracks) {
    for (std::size_t player = 0; player < std::min(player_count, tracks.size()); ++player) {
        const auto& track = tracks[player];
        const auto& part = battle.parts[player];
        for (auto i = part.next; i < part.taken.size(); ++i) {
            const auto& note = battle.song.notes[i];
            const float y = track.position.y + static_cast<float>(track.size.height - 2) -
                            data.settings.note_speed * static_cast<float>(note.due - battle.clock);
            if (y < track.position.y) break;
            if (part.taken[i]) continue;
            painter.cell(data.note_sheet, {0, static_cast<int>(note.lane)}, data.lane_palettes[note.lane],
                         to_pixels(track.position.x + 1 + static_cast<float>(note.lane)), to_pixels(y));
        }
    }
}

/// A menu's parallax hides the map. With no map, it also stays behind the menus that this one opens.
const Parallax* menu_parallax(const State& state) {
    for (auto menu = state.menus.rbegin(); menu != state.menus.rend(); ++menu)
        if (menu->layout.parallax != nullptr || state.map != nullptr) return menu->layout.parallax;
    return nullptr;
}

}  // namespace

void draw(const Game& game, const Canvas& canvas, const DrawOptions& options) {
    const auto& state = game.state();
    const auto& data = game.data();
    const auto colors = colors_of(data, options);
    const Painter painter{canvas, colors, {0, 0, data.settings.screen.width, data.settings.screen.height}};
    const bool rebinding = !state.menus.empty() && state.menus.back().rebinding;

    canvas.rectangle(painter.area().rect(), rebinding ? opaque_white : black);
    if (!rebinding) {
        const auto* parallax = menu_parallax(state);
        painter.parallax(parallax, seconds_of(state));
        if (parallax == nullptr && state.map != nullptr && !is_playing_song(state))
            draw_panes(state, canvas, colors, options.overlay);
    }
    if (!state.menus.empty()) paint_menu(painter, state, state.menus.back());
    if (is_playing_song(state)) paint_notes(painter, data, state.battles.back(), state.menus.back().layout.windows);
}

Size natural_size(const Map& map) {
    return {std::max(map.size.width, 1) * tile_size, std::max(map.size.height, 1) * tile_size};
}

void draw_map(const GameData& data, const Map& map, const Canvas& canvas, const MapOptions& options) {
    const auto colors = colors_of(data, options.draw);
    const auto size = natural_size(map);
    const Painter painter{canvas, colors, {0, 0, size.width, size.height}};
    auto cast = options.events ? make_cast(0, map.events) : Cast{};
    sort_events(cast);

    canvas.rectangle(painter.area().rect(), black);
    paint_map(painter, map, cast, 0, std::isfinite(options.seconds) ? std::max(options.seconds, 0.) : 0);
    if (options.draw.overlay) paint_overlay(painter, map, cast, data.settings.reach);
}

}  // namespace limn::world
