#include <algorithm>
#include <cmath>

#include "world/data/geometry.hpp"
#include "world/rules/step.hpp"

namespace limn::world {
namespace {

constexpr float pixel = 1.F / tile_size;

struct Way {
    Action action;
    Point direction;
    std::array<Point, 3> probes;  ///< Pixels of the sprite, around its feet.
};

constexpr Way ways[] = {
    {Action::left, {-1, 0}, {{{1, 6}, {1, 7}, {1, 7}}}},
    {Action::right, {1, 0}, {{{6, 6}, {6, 7}, {6, 7}}}},
    {Action::up, {0, -1}, {{{1, 6}, {3, 6}, {6, 6}}}},
    {Action::down, {0, 1}, {{{1, 7}, {3, 7}, {6, 7}}}},
};

Point moved(Point from, const Way& way, float distance) {
    return {from.x + way.direction.x * distance, from.y + way.direction.y * distance};
}

bool is_free(const Map& map, Point position, const Way& way) {
    const auto pixel_at = [](float tiles, float offset) {
        return static_cast<int>(std::floor((tiles + offset * pixel) * tile_size));
    };
    return std::ranges::none_of(way.probes, [&](Point probe) {
        return is_blocked(map, pixel_at(position.x, probe.x), pixel_at(position.y, probe.y));
    });
}

/// The farthest of `stride`, `stride` less a pixel, and so on, that can be reached; each is scaled by `push`.
float free_distance(const Map& map, Point from, const Way& way, float stride, float push) {
    float reached = 0;
    for (auto short_by = static_cast<int>(std::ceil(stride / pixel)) - 1; short_by >= 0; --short_by) {
        const float distance = (stride - static_cast<float>(short_by) * pixel) * push;
        if (!is_free(map, moved(from, way, distance), way)) break;
        reached = distance;
    }
    return reached;
}

}  // namespace

void move_players(Step& step) {
    auto& state = step.state;
    for (std::size_t index = 0; index < player_count && state.map != nullptr; ++index) {
        auto& player = state.players[index];
        auto& position = state.progress.players[index].position;
        bool walked = false;
        for (const auto& way : ways) {
            const float push = step.pushes[index][index_of(way.action)];
            if (push == 0) continue;
            if (way.direction.x != 0) player.facing = way.direction.x < 0 ? 1 : 0;
            const float distance =
                free_distance(*state.map, position, way, step.data.settings.speed * step_seconds, push);
            position = moved(position, way, distance);
            walked = walked || distance > 0;
        }
        player.walk_clock = walked ? player.walk_clock + step_seconds : 0;
    }
}

Point starting_point(const GameData& data, const std::string& name, const Map& map) {
    const auto suits = [&](Point position) {
        return std::ranges::all_of(ways, [&](const Way& way) { return is_free(map, position, way); }) &&
               exit_at(data, map, position) == nullptr;
    };
    for (const auto& arrival : arrivals_of(data))
        if (arrival.map == name && suits(arrival.position)) return arrival.position;

    const int middle_x = map.size.width / 2;
    const int middle_y = map.size.height / 2;
    const auto from_middle = [&](int x, int y) {
        return Point{static_cast<float>(middle_x + x), static_cast<float>(middle_y + y)};
    };
    for (int ring = 0; ring <= std::max(middle_x, middle_y); ++ring)
        for (int i = -ring; i <= ring; ++i)
            for (const auto position :
                 {from_middle(i, ring), from_middle(i, -ring), from_middle(ring, i), from_middle(-ring, i)})
                if (suits(position)) return position;
    return from_middle(0, 0);
}

}  // namespace limn::world
