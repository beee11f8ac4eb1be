#include "world/data/read_game.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "atlas/characters.hpp"
#include "core/bundle.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "world/data/font.hpp"
#include "world/data/reader.hpp"
#include "world/data/save.hpp"

namespace limn::embedded {
extern const std::string_view world_kit;
}

namespace limn::world {
namespace fs = std::filesystem;
namespace {

const Source* optional_text(Loader& loader, const fs::path& path) {
    const auto found = in_any_case(path);
    return loader.exists(found) ? load_text(loader, found) : nullptr;
}

template <class Use>
void read_table(Reading& reading, const std::string& name, Use use) {
    if (const auto* source = reading.open(Kind::table, name))
        for (const auto& line : lines_of(source->text)) use(File{reading, {Kind::table, name}, *source}, line);
}

std::vector<std::string> read_labels(Reading& reading, const std::string& name) {
    const auto* source = reading.open(Kind::text, name);
    std::vector<std::string> labels;
    for (auto text = source == nullptr ? "" : std::string_view{source->text}; !text.empty();)
        if (const auto label = trim(take_line(text)); !label.empty()) labels.emplace_back(label);
    return labels;
}

void read_tables(Reading& reading) {
    auto& data = reading.data;
    read_table(reading, "skin_tones.txt", [&](const File& file, const Line& line) {
        data.skin_tones.push_back(load_color(reading, file.refer(Kind::color, line.text)));
    });
    read_table(reading, "titles.txt", [&](const File&, const Line& line) { data.titles.emplace_back(line.text); });
    read_table(reading, "notes.txt", [&](const File& file, const Line& line) {
        reading.pitches.emplace(atlas::composed(line[0]), file.number(line[1], 1));
    });
    data.key_labels = read_labels(reading, "keyboard.txt");
    data.pad_labels = read_labels(reading, "controller.txt");

    const auto* inputs = reading.open(Kind::saved, bindings_file);
    data.bindings =
        (inputs == nullptr ? std::nullopt : read_bindings(*inputs, reading.report)).value_or(default_bindings());
}

void read_fixed_art(Reading& reading) {
    auto& data = reading.data;
    data.window_sheet = load_sheet(reading, fixed::window_sheet);
    data.note_sheet = load_sheet(reading, fixed::note_sheet);
    const auto font = normal_name(data.settings.font);
    if (reading.from_kit(Kind::image, font) != nullptr) data.settings.measure_font = true;
    if (const auto* letters = load_sheet(reading, font)) data.font = make_font(*letters, data.settings);
    for (std::size_t i = 0; i < data.player_palettes.size(); ++i)
        data.player_palettes[i] = load_palette(reading, fmt::format("player/{}", i));
    for (std::size_t i = 0; i < lane_count; ++i)
        data.lane_palettes[i] = load_palette(reading, fmt::format("misc/menu/p{}", i + 1));

    const auto icon = data.folder / "icon.png";
    if (reading.loader.exists(icon)) data.icon = reading.image(icon);
}

void read_file_of(Reading& reading, Kind kind, const std::string& name) {
    auto& data = reading.data;
    // clang-format off
    switch (kind) {
        case Kind::color: load_color(reading, name); break;
        case Kind::palette: load_palette(reading, name); break;
        case Kind::parallax: load_parallax(reading, name); break;
        case Kind::map: load(reading, kind, name, data.maps, read_map); break;
        case Kind::layer: load(reading, kind, name, data.layers, read_layer); break;
        case Kind::script: load(reading, kind, name, data.scripts, read_script); break;
        case Kind::event: load(reading, kind, name, data.events, read_event); break;
        case Kind::hitbox: load(reading, kind, name, data.hitboxes, read_hitbox); break;
        case Kind::item: load(reading, kind, name, data.items, read_item); break;
        case Kind::menu: load(reading, kind, name, data.menus, read_menu); break;
        case Kind::song: load(reading, kind, name, data.songs, read_song); break;
        case Kind::enemy: load(reading, kind, name, data.enemies, read_enemy); break;
        case Kind::music:
        case Kind::sound:
            if (const auto* path = reading.catalog.find(kind, name))
                reading.note((kind == Kind::music ? data.music : data.sounds)[name] = *path);
            break;
        default: break;
    }
    // clang-format on
}

/// Reads what the folders list, then whatever those files name beyond them.
void read_files(Reading& reading) {
    std::vector<FileKey> queue;
    for (std::size_t i = 0; i < kinds.size(); ++i)
        for (const auto& file : reading.catalog.files(static_cast<Kind>(i)))
            queue.emplace_back(static_cast<Kind>(i), file.first);
    for (const auto* script : {fixed::initialization, fixed::load_map, fixed::open_menu})
        queue.emplace_back(Kind::script, script);
    for (const auto* menu : {fixed::dialogue, fixed::song_choice, fixed::song_tracks})
        queue.emplace_back(Kind::menu, menu);

    std::set<FileKey> queued{queue.begin(), queue.end()};
    for (std::size_t i = 0; i < queue.size(); ++i) {
        const auto key = queue[i];
        read_file_of(reading, key.first, key.second);
        for (const auto& used : reading.uses[key])
            if (queued.insert(used).second) queue.push_back(used);
    }
}

Span place_of_screen_size(const Source& settings) {
    for (const auto& line : lines_of(settings.text))
        if (line.text.starts_with("screen-size")) return settings.span(line.text);
    return settings.start();
}

fs::path whole_path(const fs::path& path) {
    std::error_code ignored;
    const auto whole = fs::absolute(path.empty() ? "." : path, ignored).lexically_normal();
    return whole.has_filename() ? whole : whole.parent_path();
}

}  // namespace

Shared<GameData> read_game(const fs::path& folder, Loader& loader, Span named_at, Findings findings) {
    auto& report = loader.report();
    if (!is_game_folder(folder)) {
        const auto help = suggest_path(folder);
        report.error("not-a-game", named_at, fmt::format("there is no game in '{}'", folder.native()),
                     help.empty() ? "a game's folder holds data/maps, paths.txt or world.tml" : help);
    }
    const auto* paths = optional_text(loader, folder / "paths.txt");
    Reading reading{
        .loader = loader,
        .report = report,
        .catalog = {folders_of(folder, paths == nullptr ? "" : std::string_view{paths->text}), loader, named_at},
        .thorough = findings == Findings::all};
    auto& data = reading.data;
    data.folder = folder;
    data.saved_folder = reading.catalog.folder(Kind::saved);
    data.scanned = reading.catalog.scanned();
    data.settings.title = whole_path(folder).filename();
    const auto* settings = optional_text(loader, folder / "world.tml");
    if (settings != nullptr) {
        reading.note(settings->text);
        reading.kit = files_in(embedded::world_kit);
        read_settings(*settings, report, data.settings);
    }

    read_tables(reading);
    read_fixed_art(reading);
    read_files(reading);
    if (settings != nullptr) fit_built_in_menus(reading, place_of_screen_size(*settings));
    report_findings(reading);
    return Shared{std::move(data)};
}

bool is_game_folder(const fs::path& folder) {
    std::error_code ignored;
    return std::ranges::any_of(
        std::array<std::string_view, 4>{"world.tml", "paths.txt", kinds[index_of(Kind::map)].folder,
                                        kinds[index_of(Kind::script)].folder},
        [&](std::string_view sign) { return fs::exists(in_any_case(folder / sign), ignored); });
}

Result<MapPlace> locate_map(const fs::path& file) {
    const auto whole = whole_path(file);
    auto typed = file.lexically_normal();  // Walks up beside `game`, so that messages keep the user's spelling.
    for (auto game = whole; game.has_relative_path();) {
        game = game.parent_path();
        typed = (typed / "..").lexically_normal();
        if (!is_game_folder(game)) continue;
        Report unused;
        const auto& paths = unused.add_source({}, read_file(in_any_case(game / "paths.txt")).value_or(""));
        auto name = whole.lexically_relative(whole_path(folders_of(game, paths.text)[index_of(Kind::map)]));
        if (!name.native().starts_with("../")) return MapPlace{typed, name.replace_extension()};
    }
    return failure("this map is not in a game's folder of maps (data/maps, unless paths.txt names another)");
}

Result<const Map*> find_map(const GameData& data, const std::string& name) {
    if (const auto* map = find(data.maps, normal_name(name))) return map;
    std::vector<std::string_view> names;
    names.reserve(data.maps.size());
    for (const auto& map : data.maps) names.emplace_back(map.first);
    std::ranges::sort(names);
    const auto help = suggest(name, names);
    return failure(fmt::format("there is no map '{}'{}{}", name, help.empty() ? "" : "; ", help));
}

}  // namespace limn::world
