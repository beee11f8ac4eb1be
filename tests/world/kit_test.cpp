#include "core/replay.hpp"
#include "play.hpp"

namespace limn::world {
namespace {

const auto lantern = test::source_path("examples/lantern");
const auto starter = test::source_path("examples/templates/game");

TEST(Examples, HaveNoFindings) {
    EXPECT_EQ(read(lantern, Findings::all).problems, Diagnostics{});
    EXPECT_EQ(read(starter, Findings::all).problems, Diagnostics{});
}

TEST(Examples, LanternIsWonByItsReplay) {
    Report report;
    const auto replay = read_replay(report.add_source({}, test::contents_of(lantern / "win.replay")), report);
    ReplayCursor cursor{replay, {}, steps_per_second};
    Game game{read(lantern).data};
    Effects effects;
    for (std::int64_t frame = 0; frame < replay.events.back().frame + 300; ++frame)
        game.tick(cursor.at(frame).controls, effects);

    const auto end = summarize(game);
    EXPECT_EQ(end.menus, Names{"ending"});
    EXPECT_EQ(end.inventory, (Names{"key", "flute"}));
    EXPECT_EQ(end.named_variables.at("fireflies"), 3);
    EXPECT_EQ(effects.diagnostics, Diagnostics{});
}

TEST(Examples, LanternIsSavedAndContinuedFromItsTitle) {
    Play play{lantern};
    play.press("Space Up*24 X Down Down Space");
    ASSERT_EQ(play.now().menus, Names{"title"});
    EXPECT_TRUE(Play(lantern, {.save = play.effects.saves.at(0).text}).press("Down Space").at("harbour", 12, 15));
}

TEST(Kit, TheStarterGameTalksWithBuiltInFilesAndInteractGoesOn) {
    Play play{starter};
    EXPECT_TRUE(play.press("Right*35 Space").now().text.at(0).starts_with("Hello!"));
    EXPECT_EQ(play.press("Space").now().menus, Names{});
    EXPECT_EQ(play.press("Space Down Space").now().named_variables.at("answer"), 2);
}

TEST(Kit, StandsInOnlyForWhatAGameWithSettingsLacks) {
    const TinyGame folder{{{"scripts/use.bspt", "say Hi\n"}}};
    const auto own = Play{folder}.press("Space").screen();
    folder.write("world.tml", "");
    EXPECT_TRUE(test::same_picture(Play{folder}.press("Space").screen(), own));

    std::filesystem::remove(folder / "data/menus/system/dialogue.bmns");
    EXPECT_EQ(Play{folder}.press("Space").now().text, Names{"Hi"});
    std::filesystem::remove(folder / "world.tml");
    EXPECT_EQ(Play{folder}.press("Space").now().menus, Names{});
}

/// A game of built-in menus, with these settings.
Read with_kit(const std::string& settings, const std::string& script = "say Hi\nstart_battle rat\n") {
    const TinyGame folder{
        {{"../world.tml", settings}, {"scripts/use.bspt", script}, {"enemies/rat.benm", "none\n1 1"}}};
    for (const auto* own : {"data/menus", "graphics/misc"}) std::filesystem::remove_all(folder / own);
    return read(folder.path());
}

TEST(Kit, ItsMenusFitASmallScreen) {
    for (const Size screen : {Size{128, 128}, {128, 72}, {135, 200}, {240, 100}}) {
        const auto game = with_kit("players = 3\nscreen-size = " + std::to_string(screen.width) + " " +
                                   std::to_string(screen.height));
        EXPECT_EQ(game.problems, Diagnostics{});
        const auto expect_on_screen = [&](Point corner, Size tiles) {
            EXPECT_GE(std::min(corner.x, corner.y), 0);
            EXPECT_LE((corner.x + tiles.width) * tile_size, screen.width);
            EXPECT_LE((corner.y + tiles.height) * tile_size, screen.height);
        };
        for (const auto& [name, menu] : game.data->menus) {
            SCOPED_TRACE(name + " on " + testing::PrintToString(screen));
            for (const auto& window : menu.windows) expect_on_screen(window.position, window.size);
            for (const auto& button : menu.buttons) expect_on_screen(button.position, {3, 1});
            for (const auto& event : menu.events) expect_on_screen(event.position, {2, 2});
        }
        const auto& tracks = game.data->menus.at("battle/zones");
        const auto& third = tracks.windows.at(2);
        EXPECT_EQ(tracks.events.at(6).position,
                  (Point{third.position.x + 1, third.position.y + third.size.height - 2}));
    }
}

TEST(Kit, AMenuThatIsUsedAndCannotFitIsWarnedOf) {
    const auto four = with_kit("title = A\nscreen-size = 128 128\n").problems;
    ASSERT_EQ(test::places_of(four), "small-screen@2:1");
    EXPECT_NE(four[0].help.find("fewer 'players'"), std::string::npos);
    EXPECT_EQ(test::places_of(with_kit("screen-size = 64 64\n", "say Hi\n").problems), "");
    EXPECT_EQ(test::places_of(with_kit("screen-size = 8 8\n", "say Hi\n").problems), "small-screen@1:1");
    EXPECT_EQ(test::places_of(with_kit("screen-size = 8 8\n", "").problems), "");
}

TEST(Palettes, MayWriteAColourOut) {
    const auto written = read(TinyGame{{{"palettes/grass.bplt", "#ff8000\n"}}}.path(), Findings::all);
    EXPECT_EQ(written.problems, Diagnostics{});
    EXPECT_EQ(picture_of(*written.data, "room").at(12, 12), (Rgba{255, 128, 0}));
}

TEST(Players, ALonePlayerIsAlwaysThereAndTakesAnyPad) {
    Play play{TinyGame{{{"../world.tml", "players = 1\n"}}}};
    EXPECT_TRUE(play.now().players[0].joined);
    EXPECT_FALSE(play.press("D 1").now().players[1].joined);
    play.controls.pads[2] = {.connected = true, .buttons = 4, .x = 1};
    EXPECT_TRUE(play.idle(10).at("room", 3, 2));
}

TEST(Reload, WhileAMapIsStillLoadingPlacesNothingTwice) {
    const TinyGame folder{{{"maps/room.bmap", map_of("floor") + "greeter\n"},
                           {"events/greeter.bvnt", "none\nnone\n>on_load greet\n"},
                           {"scripts/greet.bspt", "dialogue Hi\nplace_event lever 1 1\n"}}};
    Play play{folder};
    folder.edit({{"colors/blue.bclr", "0000F0\n"}});
    play.reload();
    EXPECT_EQ(play.press("X").game.state().cast.events.size(), 3U);
}

TEST(Battles, ABandWithNoSongLosesUnlessTheStoryWasSkipped) {
    const TinyGame folder{{{"scripts/use.bspt", "start_battle rat\n"},
                           {"enemies/rat.benm", "none\n10 1\n"},
                           {"musics/tune.bmsc", "Tune 10 0\n1 1\n"}}};
    Play play{folder};
    EXPECT_EQ(play.press("Space").now().variables[0], 1);
    EXPECT_EQ(play.effects.diagnostics.at(0).code, "no-songs");
    EXPECT_EQ(Play(folder, {.map = "room"}).press("Space").now().battle.value().offers, Names{"tune"});
}

}  // namespace
}  // namespace limn::world
