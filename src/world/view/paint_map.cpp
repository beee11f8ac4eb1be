#include <algorithm>
#include <bit>
#include <cmath>

#include "world/data/geometry.hpp"
#include "world/view/painter.hpp"

namespace limn::world {
namespace {

// The layers of each pass, counted from 0.
constexpr std::size_t under_events[] = {0, 1};
constexpr std::size_t among_events[] = {2, 3, 5, 6};
constexpr std::size_t over_events[] = {4, 7, 8};

constexpr Rgba blocked_color{255, 0, 0, 110};
constexpr Rgba contact_color{255, 255, 0, 150};
constexpr Rgba interaction_color{0, 255, 255, 150};
constexpr Rgba tile_color{255, 0, 255, 150};

void paint_row(const Painter& painter, const Layer* layer, Box tiles, int row, double seconds) {
    if (layer == nullptr || layer->sheet == nullptr) return;
    for (int column = tiles.x; column < tiles.x + tiles.width; ++column)
        if (const auto* tile = layer->at(column, row))
            painter.tile(*layer, *tile, column * tile_size, row * tile_size, seconds);
}

void paint_blocked(const Canvas& canvas, std::uint64_t pixels, int x, int y) {
    if (pixels == ~std::uint64_t{0}) return canvas.rectangle(Box{x, y, tile_size, tile_size}.rect(), blocked_color);
    while (pixels != 0) {
        const int first = std::countr_zero(pixels);
        const int run = std::min(std::countr_one(pixels >> first), tile_size - first % tile_size);
        canvas.rectangle(Box{x + first % tile_size, y + first / tile_size, run, 1}.rect(), blocked_color);
        pixels &= ~(((std::uint64_t{1} << run) - 1) << first);
    }
}

}  // namespace

void paint_map(const Painter& painter, const Map& map, const Cast& cast, int view, double seconds) {
    const auto tiles = painter.tiles_within(map.size);
    const auto paint_whole = [&](std::span<const std::size_t> layers) {
        for (const auto layer : layers)
            for (int row = tiles.y; row < tiles.y + tiles.height; ++row)
                paint_row(painter, map.layers[layer], tiles, row, seconds);
    };
    const auto paint_event = [&](std::uint32_t index) {
        const auto& event = cast.events[index];
        if (view == 0 || event.view == 0 || event.view == view) painter.event(event);
    };
    const auto place_of = [&](std::uint32_t index) {
        return std::pair{cast.events[index].kind->layer, static_cast<int>(cast.events[index].position.y)};
    };

    paint_whole(under_events);
    // An event hangs down into the next row, and one just above the map counts as in row 0.
    const int first_row = std::max(tiles.y - 1, 0);
    const int ground_rows = map.layers[0] == nullptr ? 0 : static_cast<int>(map.layers[0]->rows.size());
    auto next = std::ranges::lower_bound(cast.order, std::pair{0, first_row}, {}, place_of);
    for (int row = first_row; row < std::min(tiles.y + std::max(tiles.height, 1), ground_rows); ++row) {
        if (row >= tiles.y)
            for (const auto layer : among_events) paint_row(painter, map.layers[layer], tiles, row, seconds);
        for (; next != cast.order.end() && place_of(*next) == std::pair{0, row}; ++next) paint_event(*next);
    }
    paint_whole(over_events);
    for (const auto index : cast.order)
        if (cast.events[index].kind->layer != 0) paint_event(index);
}

void paint_overlay(const Painter& painter, const Map& map, const Cast& cast, float reach) {
    const auto tiles = painter.tiles_within(map.size);
    for (int row = tiles.y; row < tiles.y + tiles.height; ++row)
        for (int column = tiles.x; column < tiles.x + tiles.width; ++column)
            paint_blocked(painter.canvas(), blocked_pixels(map, column, row), column * tile_size, row * tile_size);

    // Zones show where the middle of a player's sprite must be.
    const auto zone = [&](Point middle, float half, Rgba color) {
        const int side = static_cast<int>(std::lround(2 * half * tile_size));
        painter.canvas().rectangle(
            Box{to_pixels(middle.x) - side / 2, to_pixels(middle.y) - side / 2, side, side}.rect(), color);
    };
    for (const auto& event : cast.events) {
        const auto [x, y] = event.position;
        const Point middle{x + 0.5F, y + 0.5F};
        if (event.kind->on(Trigger::player_tile)) {
            zone({std::trunc(x) + 0.5F, std::trunc(y)}, 0.5F, tile_color);
            zone(middle, reach, tile_color);
        }
        if (event.kind->on(Trigger::player_contact)) zone(middle, reach, contact_color);
        if (event.kind->on(Trigger::player_interaction)) zone(middle, reach, interaction_color);
    }
}

void paint_player_marks(const Painter& painter, Point position) {
    const int x = to_pixels(position.x);
    const int y = to_pixels(position.y);
    painter.canvas().rectangle(Box{x + 1, y + 6, 6, 2}.rect(), {0, 255, 0, 180});
    painter.canvas().rectangle(Box{x + 4, y + 4, 1, 1}.rect(), opaque_white);
}

}  // namespace limn::world
