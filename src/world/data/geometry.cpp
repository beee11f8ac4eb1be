#include "world/data/geometry.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

#include "world/data/lines.hpp"

namespace limn::world {
namespace {

/// The teleports of a trigger and of the scripts it calls directly.
std::vector<const Instruction*> teleports_of(const GameData& data, const ScriptHandle& script, bool follow = true) {
    std::vector<const Instruction*> found;
    if (!script) return found;
    for (const auto& instruction : script->instructions) {
        if (instruction.op == Op::teleport_players) found.push_back(&instruction);
        if (instruction.op != Op::call_script || !follow) continue;
        if (const auto* called = find(data.scripts, instruction.arguments[0].text))
            std::ranges::copy(teleports_of(data, *called, false), std::back_inserter(found));
    }
    return found;
}

/// Negative, as for a teleport that keeps positions, when only running the game can tell.
float known_value(const Argument& argument, std::span<const float> variables) {
    if (argument.from == Argument::From::literal) return static_cast<float>(argument.number);
    const bool known = argument.from == Argument::From::event_variable && argument.number >= 1 &&
                       argument.number < static_cast<double>(variables.size());
    return known ? variables[static_cast<std::size_t>(argument.number)] : -1;
}

}  // namespace

std::uint64_t blocked_pixels(const Map& map, int column, int row) {
    auto blocked = ~std::uint64_t{0};
    for (const auto* layer : map.layers)
        if (const auto* tile = layer == nullptr ? nullptr : layer->at(column, row))
            blocked = (blocked | tile->hitbox.blocks) & ~tile->hitbox.passes;
    return blocked;
}

bool is_blocked(const Map& map, int x, int y) {
    if (x < 0 || y < 0) return true;
    return (blocked_pixels(map, x / tile_size, y / tile_size) >> (y % tile_size * tile_size + x % tile_size) & 1U) != 0;
}

bool is_walled_in(const Map& map, Point player) {
    const auto blocked = [&](Point pixel) {
        return is_blocked(map, truncated(player.x * tile_size + pixel.x), truncated(player.y * tile_size + pixel.y));
    };
    return std::ranges::all_of(std::initializer_list<Point>{{1, 6}, {6, 6}, {1, 7}, {6, 7}}, blocked);
}

bool is_out_of_reach(const GameData& data, const Map& map, const Placement& event) {
    const EventKind& kind = *event.kind;
    if (map.size.area() == 0 || kind.on(Trigger::on_load) || kind.on(Trigger::on_tick)) return false;
    if (std::ranges::count(kind.triggers, nullptr) == trigger_count) return false;
    const float margin = data.settings.reach + 1;
    const auto outside = [&](float at, int side) { return at < -margin || at > static_cast<float>(side) + margin; };
    return outside(event.position.x, map.size.width) || outside(event.position.y, map.size.height);
}

bool is_near(Point player, Point event, float reach) {
    return std::abs(player.x - event.x) <= reach && std::abs(player.y - event.y) <= reach;
}

bool is_on_tile(Point player, Point event) {
    return std::trunc(player.x + 0.5F) == std::trunc(event.x) && std::trunc(player.y + 1) == std::trunc(event.y);
}

std::vector<Arrival> arrivals_of(const GameData& data) {
    std::vector<Arrival> arrivals;
    const auto add = [&](const Instruction& teleport, std::span<const float> variables, const std::string& file,
                         int line) {
        const Point position{known_value(teleport.arguments[1], variables),
                             known_value(teleport.arguments[2], variables)};
        const bool known = position.x >= 0 && position.y >= 0;
        if (known) arrivals.push_back({teleport.arguments[0].text, position, file, line});
        return known;
    };
    std::set<const Instruction*> listed;
    for (const auto& script : data.scripts)
        for (const auto* teleport : teleports_of(data, script.second, false))
            if (add(*teleport, {}, script.second->file, teleport->line)) listed.insert(teleport);
    for (const auto& map : data.maps)
        for (const auto& event : map.second.events)
            for (const auto& trigger : event.kind->triggers)
                for (const auto* teleport : teleports_of(data, trigger))
                    if (!listed.contains(teleport)) add(*teleport, event.variables, map.second.file, event.line);
    std::ranges::stable_sort(arrivals, {}, [](const Arrival& arrival) { return std::tie(arrival.file, arrival.line); });
    return arrivals;
}

const Placement* exit_at(const GameData& data, const Map& map, Point position) {
    for (const auto& event : map.events) {
        const auto leaves = [&](Trigger trigger) { return !teleports_of(data, event.kind->on(trigger)).empty(); };
        const bool near = is_near(position, event.position, data.settings.reach);
        if ((near && leaves(Trigger::player_contact)) ||
            ((near || is_on_tile(position, event.position)) && leaves(Trigger::player_tile)))
            return &event;
    }
    return nullptr;
}

}  // namespace limn::world
