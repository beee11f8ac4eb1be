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
