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

void report_arrivals_on_exits(Reading& reading) {
    auto arrivals = arrivals_of(reading.data);
    if (arrivals.size() > most_compared) arrivals.resize(most_compared);
    for (const auto& arrival : arrivals) {
        const auto* map = find(reading.data.maps, arrival.map);
        const auto* exit = map == nullptr ? nullptr : exit_at(reading.data, *map, arrival.position);
        if (exit == nullptr) continue;
        const auto& source = *load_text(reading.loader, arrival.file);
        reading.report.warning(
            "arrival-on-exit", source.span(trim(source.line(arrival.line))),
            fmt::format("players arrive at {} {} of '{}', where the event on line {} teleports them again",
                        arrival.position.x, arrival.position.y, arrival.map, exit->line),
            "move the arrival a tile further from that event");
    }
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
    report_arrivals_on_exits(reading);
    if (reading.thorough) report_unreachable_maps(reading);
}

}  // namespace limn::world
