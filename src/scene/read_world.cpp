#include <fmt/core.h>

#include "scene/read_paint.hpp"
#include "world/data/catalog.hpp"
#include "world/data/read_game.hpp"

namespace limn::scene {
namespace {

struct Draft {
    Reading& reading;
    std::optional<Word> id;
    std::optional<Words> folder;
    std::optional<Words> map;
    std::vector<Entry> colors;
    WorldDesc world;
};

constexpr Field<Draft> fields[] = {
    id_field<Draft>(),
    {"folder", Form::value, [](Draft& d, Entry e) { d.folder = e.value(); }, Occurs::required},
    {"map", Form::value, [](Draft& d, Entry e) { d.map = e.value(); }},
    {"whole-map", Form::value, [](Draft& d, Entry e) { assign(d.world.whole_map, boolean(e)); }},
    {"events", Form::value, [](Draft& d, Entry e) { assign(d.world.events, boolean(e)); }},
    {"overlay", Form::value, [](Draft& d, Entry e) { assign(d.world.overlay, boolean(e)); }},
    {"color", Form::named_value, [](Draft& d, Entry e) { d.colors.push_back(e); }, Occurs::repeated},
};

Shared<world::GameData> load_game(Reading& reading, Words folder) {
    auto game = world::read_game(reading.path(folder), reading.loader, folder.span(),
                                 reading.options.thorough ? world::Findings::all : world::Findings::usual);
    // So that a file added to one of its folders is noticed.
    for (const auto& scanned : game->scanned) reading.loader.exists(scanned);
    return game;
}

void read_color(Draft& draft, Entry entry) {
    if (!has_count(entry.name().from(1), {1}, "color NAME = COLOUR")) return;
    const auto name = world::normal_name(entry.name()[1].text());
    if (const auto paint = read_paint(draft.reading, entry.value())) draft.world.colors.emplace_back(name, *paint);
    const auto& known = draft.world.data->color_indexes;
    if (known.contains(name)) return;
    std::vector<std::string_view> names;
    names.reserve(known.size());
    for (const auto& color : known) names.push_back(color.first);
    report_unknown(entry.name()[1], "unknown-id", "colour of the game", names);
}

void read_start(Draft& draft, Span owner) {
    Reading& reading = draft.reading;
    if (const auto set = reading.setting("map")) draft.map = set;
    if (const auto set = reading.setting("overlay")) assign(draft.world.overlay, boolean((*set)[0]));
    if (const auto set = draft.world.whole_map ? reading.setting("events") : std::nullopt)
        assign(draft.world.events, boolean((*set)[0]));
    if (!draft.map) {
        if (draft.world.whole_map) tml::report_missing(reading.report, owner, "world", "map", Form::value);
        return;
    }
    draft.world.map = world::normal_name(joined(*draft.map));
    if (const auto found = world::find_map(*draft.world.data, draft.world.map); !found)
        reading.report.error("unknown-id", draft.map->span(), found.error());
}

}  // namespace

bool WorldDesc::operator==(const WorldDesc& other) const = default;

void read_world(Reading& reading, Entry entry) {
    Draft draft{reading};
    read_fields(entry, fields, draft);
    draft.world.id = reading.declare(draft.id, {"world", next_index(reading.project.worlds)});
    if (draft.folder) {
        const auto errors = reading.report.error_count();
        draft.world.data =
            reading.games.get(joined(*draft.folder), reading.report, [&] { return load_game(reading, *draft.folder); });
        if (reading.report.error_count() == errors) {
            read_start(draft, entry.key().span());
            for (const Entry line : draft.colors) read_color(draft, line);
        }
    }
    reading.project.worlds.push_back(std::move(draft.world));
}

}  // namespace limn::scene
