#include "play.hpp"

#include "core/text.hpp"
#include "support/composite.hpp"
#include "world/rules/queries.hpp"

namespace limn::world {
namespace {

/// Mask 1 of every cell is white, `ink` pixels wide and drawn from row `top` down.
Image sheet_of(Size cells, int ink = tile_size, int top = 0) {
    Image sheet{{cells.width * cell_width, cells.height * tile_size}};
    for (int y = 0; y < sheet.size.height; ++y)
        for (int x = 0; x < sheet.size.width; ++x)
            if (const int across = x % cell_width - tile_size; across >= 0 && across < ink && y % tile_size >= top)
                sheet.at(x, y) = opaque_white;
    return sheet;
}

std::string rows_of(char pixel) {
    std::string rows;
    for (int i = 0; i < tile_size; ++i) rows += std::string(tile_size, pixel) + '\n';
    return rows;
}

}  // namespace

Read read(const std::filesystem::path& folder, Findings findings) {
    Report report;
    Loader loader{report};
    auto data = read_game(folder, loader, {}, findings);
    return {data, report.diagnostics()};
}

std::string map_of(const std::string& layer, const std::string& music) {
    return layer + "\nnone\nnone\nnone\nnone\nnone\nnone\nnone\nnone\n" + music + "\n";
}

TinyGame::TinyGame(const Files& files) {
    write("graphics/solid.png", sheet_of({2, 4}));
    write("graphics/misc/text.png", sheet_of({4, 32}, 1, 3));
    write("graphics/misc/text_window.png", sheet_of({1, 16}));
    write("graphics/misc/notes.png", sheet_of({1, 3}));
    Files all{
        {"colors/green.bclr", "00C800\n"},
        {"colors/blue.bclr", "0000FF\n"},
        {"palettes/grass.bplt", "green\n"},
        {"palettes/sea.bplt", "blue\n"},
        {"hitboxes/pass.bhbx", rows_of('O')},
        {"hitboxes/wall.bhbx", rows_of('@')},
        {"maps/floor.btlm",
         "solid.png\n>. grass 0 0 pass\n># none 0 1 "
         "wall\nMAP\n########\n#......#\n#......#\n#......#\n#......#\n########\n"},
        {"maps/room.bmap", map_of("floor") + "lever 2 2 -1 7 0.5\n"},
        {"events/lever.bvnt", "none\nnone\n>player_interaction use\n"},
        {"events/hero.bvnt", "solid.png\nsea\n>on_tick COMMAND go_on_player`@0\n"},
        {"scripts/use.bspt", ""},
        {"scripts/system/initialization.bspt", "teleport_players room 2 2\n"},
        {"scripts/system/load_map.bspt", "place_event hero 0 0 1\n"},
        {"menus/system/dialogue.bmns", "window sea 20 2 0 0 from_center centered\nbutton $ grass 1 0 none 999\n"},
        {"menus/battle/select.bmns", "button Locked grass 1 1 none 0 match_soung_name 1 close\n"},
        {"menus/battle/zones.bmns", "window grass 5 13 0 5\n"},
    };
    for (const auto& [name, text] : files) all[name] = text;
    edit(all);
}

void TinyGame::edit(const Files& files) const {
    for (const auto& [name, text] : files) write((std::filesystem::path{"data"} / name).lexically_normal(), text);
}

Play::Play(const std::filesystem::path& folder, const Start& start) : game{read(folder).data, start} { idle(5); }

Play& Play::idle(int steps) {
    for (int i = 0; i < steps; ++i) game.tick(controls, effects);
    return *this;
}

void Play::hold(std::string_view keys, bool down) {
    for (const auto key : split_words(keys, "+")) controls.keys[index_of(key_named(key).value())] = down;
}

Play& Play::press(std::string_view route) {
    for (const auto move : split_words(route)) {
        const auto parts = split_words(move, "*");
        hold(parts[0]);
        idle(parts.size() > 1 ? parse_number<int>(parts[1]).value() : 1);
        hold(parts[0], false);
        idle(5);
    }
    return *this;
}

void Play::perform(double seconds) {
    constexpr std::string_view lanes[] = {"Left", "Down", "Right"};
    const auto& state = game.state();
    while (is_playing_song(state) && state.battles.back().clock + game.data().settings.lead_in < seconds) {
        const auto& battle = state.battles.back();
        for (const auto& note : battle.song.notes)
            if (std::abs(note.due - battle.clock - step_seconds) <= step_seconds / 2) hold(lanes[note.lane]);
        idle(1);
        controls = {};
    }
    if (!is_playing_song(state)) idle(1);
}

testing::AssertionResult Play::at(std::string_view map, float x, float y, std::size_t player) const {
    const auto state = now();
    const auto& who = state.players[player];
    if (state.map == map && std::abs(who.x - x) < 0.001F && std::abs(who.y - y) < 0.001F)
        return testing::AssertionSuccess();
    return testing::AssertionFailure() << "at " << state.map << " " << who.x << " " << who.y;
}

Image Play::screen(const DrawOptions& options) const {
    canvas::DrawList list;
    draw(game, Canvas{list}, options);
    return canvas::composite(list, game.data().settings.screen).value();
}

Image picture_of(const GameData& data, const std::string& map, const MapOptions& options) {
    canvas::DrawList list;
    draw_map(data, data.maps.at(map), Canvas{list}, options);
    return canvas::composite(list, natural_size(data.maps.at(map))).value();
}

}  // namespace limn::world
