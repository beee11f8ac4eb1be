#include <fmt/core.h>

#include <algorithm>

#include "core/searching.hpp"
#include "core/text.hpp"
#include "world/data/geometry.hpp"
#include "world/data/reader.hpp"

namespace limn::world {
namespace {

constexpr std::size_t most_compared = 2'000;  // Each of these is compared with all of another list.

void report_silence(Reading& reading) {
    if (reading.silent.empty()) return;
    const auto& [name, span] = *reading.silent.begin();
    const auto others = reading.silent.size() - 1;
    reading.report.warning(
        "missing-audio", span,
        others == 0 ? fmt::format("there is no audio file for '{}', so it is silent", name)
                    : fmt::format("there is no audio file for '{}' or for {} more, so they are silent", name, others),
        fmt::format("music goes in '{}' and sounds in '{}', as .ogg files",
                    reading.catalog.folder(Kind::music).native(), reading.catalog.folder(Kind::sound).native()));
}

void report_unset_variables(Reading& reading) {
    const std::vector<std::string_view> names{reading.variables_set.begin(), reading.variables_set.end()};
    std::size_t reported = 0;
    for (const auto& [name, span] : reading.variables_read)
        if (!reading.variables_set.contains(name))
            reading.report.warning("unset-variable", span, fmt::format("no script sets '{}', so it is always 0", name),
                                   worth_searching(names.size(), reported++) ? suggest(name, names) : "");
}

Span span_of_line(Reading& reading, const std::string& file, int line) {
    const auto& source = *load_text(reading.loader, file);
    return source.span(trim(source.line(line)));
}

bool holds(const Map& map, Point position) {
    return position.x >= 0 && position.y >= 0 && truncated(position.x) < map.size.width &&
           truncated(position.y) < map.size.height;
}

/// For a position outside the map.
std::string help_outside(const Map& map, Point position) {
    const Point tile{position.x / tile_size, position.y / tile_size};
    const bool may_be_pixels = holds(map, tile);
    return fmt::format("the map is {} tiles wide and {} high, counted from 0{}", map.size.width, map.size.height,
                       may_be_pixels ? fmt::format("; if these are pixels, write {} {}", tile.x, tile.y) : "");
}

std::string help_when_stuck(const Map& map, Point position) {
    if (!holds(map, position)) return help_outside(map, position);
    const auto has_hitbox = [&](const Layer* layer) {
        const auto* tile =
            layer == nullptr ? nullptr : layer->at(truncated(position.x + 0.5), truncated(position.y + 0.875));
        return tile != nullptr && (tile->hitbox.blocks | tile->hitbox.passes) != 0;
    };
    return std::ranges::any_of(map.layers, has_hitbox)
               ? "that is a wall; choose a tile that can be walked on"
               : "no tile there has a hitbox, so it blocks; give the ground one that passes, as in '>. grass 0 0 pass'";
}

void report_bad_arrivals(Reading& reading) {
    auto arrivals = arrivals_of(reading.data);
    if (arrivals.size() > most_compared) arrivals.resize(most_compared);
    for (const auto& arrival : arrivals) {
        const auto* map = find(reading.data.maps, arrival.map);
        if (map == nullptr) continue;
        const auto warn = [&](std::string_view code, std::string_view there, std::string help) {
            reading.report.warning(code, span_of_line(reading, arrival.file, arrival.line),
                                   fmt::format("players arrive at {} {} of '{}', where {}", arrival.position.x,
                                               arrival.position.y, arrival.map, there),
                                   std::move(help));
        };
        if (const auto* exit = exit_at(reading.data, *map, arrival.position))
            warn("arrival-on-exit", fmt::format("the event on line {} teleports them again", exit->line),
                 "move the arrival a tile further from that event");
        else if (map->size.area() > 0 && is_walled_in(*map, arrival.position))
            warn("arrival-in-wall", "they cannot move", help_when_stuck(*map, arrival.position));
    }
}

void report_events_out_of_reach(Reading& reading) {
    for (const auto& [name, map] : reading.data.maps)
        for (const auto& event : map.events)
            if (is_out_of_reach(reading.data, map, event))
                reading.report.warning("event-outside-map", span_of_line(reading, map.file, event.line),
                                       fmt::format("no player can reach this event, since {} {} is outside the map",
                                                   event.position.x, event.position.y),
                                       help_outside(map, event.position));
}

void report_unreachable_maps(Reading& reading) {
    if (!reading.data.scripts.contains(fixed::initialization)) {
        reading.report.add({.severity = Severity::warning,
                            .code = "no-start",
                            .file = reading.data.folder,
                            .message = fmt::format("there is no script '{}', so nothing starts", fixed::initialization),
                            .help = "add it, with a line such as 'teleport_players MAP X Y'"});
        return;
    }
    std::vector<FileKey> queue{
        {Kind::script, fixed::initialization}, {Kind::script, fixed::load_map}, {Kind::script, fixed::open_menu}};
    std::set<FileKey> reached{queue.begin(), queue.end()};
    for (std::size_t i = 0; i < queue.size(); ++i)
        for (const auto& used : reading.uses[queue[i]])
            if (reached.insert(used).second) queue.push_back(used);

    for (const auto& [key, source] : reading.sources)
        if (key.first == Kind::map && source != nullptr && !reached.contains(key))
            reading.report.warning("unreachable-map", source->start(),
                                   fmt::format("nothing that the game can reach leads to the map '{}'", key.second),
                                   fmt::format("add a 'teleport_players {} X Y'", key.second));
}

void report_missing_sheets(Reading& reading) {
    const auto need = [&](bool needed, const std::string& name, std::string_view what) {
        if (!needed || reading.has(Kind::image, name)) return;
        reading.report.add({.severity = Severity::warning,
                            .code = "missing-reference",
                            .file = reading.catalog.folder(Kind::image) / name,
                            .message = fmt::format("there is no such sheet, so {} are not drawn", what),
                            .help = reading.catalog.suggest(Kind::image, name)});
    };
    const auto& data = reading.data;
    const auto has_window = [](const auto& menu) { return !menu.second.windows.empty(); };
    need(!data.menus.empty(), normal_name(data.settings.font), "letters");
    need(std::ranges::any_of(data.menus, has_window), fixed::window_sheet, "windows");
    need(!data.songs.empty(), fixed::note_sheet, "notes");
}

}  // namespace

void report_findings(Reading& reading) {
    report_silence(reading);
    report_unset_variables(reading);
    report_missing_sheets(reading);
    report_bad_arrivals(reading);
    if (!reading.thorough) return;
    report_events_out_of_reach(reading);
    report_unreachable_maps(reading);
}

}  // namespace limn::world
