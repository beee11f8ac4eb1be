#include <rapidcheck.h>

#include "play.hpp"

namespace limn::world {
namespace {

TEST(Movement, PlayersSlideAlongWallsAndStopAtThem) {
    Play play{TinyGame{}};
    EXPECT_TRUE(play.press("Right+Down*5").at("room", 2.5, 2.5));
    EXPECT_TRUE(play.press("Left+Up*40").at("room", 0.9F, 0.3F));
    EXPECT_TRUE(play.press("Right+Down*90").at("room", 6.2F, 4.1F));
}

TEST(Movement, AnUpperLayerBridgesAWallAndTheVoidBlocks) {
    std::string zeros;
    for (int i = 0; i < 8; ++i) zeros += "00000000\n";
    Play play{TinyGame{{{"hitboxes/zeros.bhbx", zeros},
                        {"maps/bridge.btlm", "none\n>= none 0 0 zeros\nMAP\n \n \n       ==\n"},
                        {"maps/room.bmap", "floor\nbridge\n"}}}};
    EXPECT_TRUE(play.press("Right*90").at("room", 8.2F, 2));
}

TEST(Movement, AFastPlayerDoesNotJumpAWall) {
    Play play{TinyGame{{{"../world.tml", "speed = 900\n"},
                        {"maps/floor.btlm", "none\n>. none 0 0 pass\nMAP\n.\n.\n.... ....................\n"}}}};
    EXPECT_LT(play.press("Right*3").now().players[0].x, 3.25F);
    EXPECT_GT(play.now().players[0].x, 3.1F);
}

TEST(Triggers, FireInOrderWithThePlayersNumber) {
    Play play{TinyGame{{{"events/lever.bvnt",
                         "none\nnone\n>player_interaction COMMAND display`3`@0\n>player_contact COMMAND display`2`@0\n"
                         ">player_tile COMMAND display`1`@0\n"}}}};
    play.hold("E");
    EXPECT_EQ(play.idle(2).effects.printed, "12\n22\n32\n12\n22\n");
    play.press("W*4").effects = {};
    EXPECT_EQ(play.idle(1).effects.printed, "12\n") << "the tile under the feet counts too";
}

TEST(Pads, AButtonJoinsTheLowestFreePlayerAndUnpluggingLeaves) {
    Play play{TinyGame{}};
    play.press("Space");
    play.controls.pads[2] = {.connected = true, .buttons = 1U << 9U, .x = 0.1F};
    EXPECT_TRUE(play.idle(10).at("room", 2.5, 2, 1)) << "a tenth of the travel is half speed";
    play.controls.pads[2] = {};
    EXPECT_FALSE(play.idle(1).now().players[1].joined);
    EXPECT_TRUE(play.now().players[0].joined);
}

const Files menu_files{
    {"scripts/system/open_menu.bspt", "IF is_player_connected 1\nopen_menu main\n"},
    {"menus/main.bmns",
     "window sea 10 8 0 0 from_center centered\nbutton Label grass 1 0 one 999\nbutton Mine grass 1 1 two 2\n"
     "button One grass 1 2 one\nbutton - grass 1 3 none 1 match_key 5\nbutton Bye grass 1 4 two 0 close\n"},
    {"scripts/one.bspt", "display 1\n"},
    {"scripts/two.bspt", "display 2\n"}};

TEST(Menus, CursorsStartOnNothingAndStepThroughTheirOwnButtons) {
    Play play{TinyGame{menu_files}};
    EXPECT_EQ(play.press("X Space Down Space S E").effects.printed, "1\n2\n");
    EXPECT_EQ(play.press("Up Space").now().menus, Names{});
}

TEST(Menus, AClickRunsEvenALabel) {
    Play play{TinyGame{menu_files}};
    play.press("X").controls = {.buttons = 1, .mouse_x = 50, .mouse_y = 144 - 43};
    EXPECT_EQ(play.idle(3).effects.printed, "1\n");
}

TEST(Menus, AReboundKeyActsFromThenOnAndInTheNextRun) {
    const TinyGame folder{menu_files};
    Play play{folder};
    EXPECT_EQ(play.press("X Down Down Space").screen().at(0, 0), opaque_white);
    EXPECT_EQ(play.press("Return").now().text[3], "Return");
    EXPECT_EQ(play.press("Up Space Return").effects.printed, "1\n");
    ASSERT_EQ(play.effects.saves.size(), 1U);
    EXPECT_EQ(Play(folder, {.bindings = play.effects.saves[0].text}).press("X Down Return").effects.printed, "1\n");
}

Files battle_files(const std::string& enemy) {
    return {{"scripts/use.bspt", "equip_player lute\nadd_music tune\nstart_battle imp\ndisplay #0\n"},
            {"items/lute.bitm", "Lute\ninstrument\nnone\npluck 150\n0 100\n"},
            {"enemies/imp.benm", "fight\n" + enemy},
            {"musics/tune.bmsc", "A$Tune 300 50\nTempo 120\n1 1 Sol\n| bar\n-1 1\n4 9\n2 0\n3 1\n"},
            {"misc/notes.txt", "Sol 1.5\n"},
            {"maps/room.bmap", map_of("floor", "calm") + "lever 2 2\n"},
            {"../sfx/pluck.ogg", ""},
            {"../bgm/fight.ogg", ""},
            {"../bgm/calm.ogg", ""}};
}

TEST(Battle, APerfectSongDealsItsShareAndBonusTimesAttack) {
    Play play{TinyGame{battle_files("1000 300")}};
    EXPECT_EQ(play.press("Space X").now().text, Names{"A Tune"});
    EXPECT_FLOAT_EQ(play.press("Down Space").effects.music.volume, 0.03F);
    play.perform();
    EXPECT_NEAR(play.now().battle.value().enemy_health, 1000 - (300 * 3. / 4 + 50) * 2, 0.5) << "the rest counts";
    EXPECT_EQ(play.now().battle.value().health, 700);
    ASSERT_EQ(play.effects.sounds.size(), 3U);
    EXPECT_EQ(play.effects.sounds[0], (Sound{play.game.data().folder / "sfx/pluck.ogg", 1.5, 1.5, 1}));

    play.press("Down Space").perform();
    EXPECT_EQ(play.effects.printed, "0\n");
    EXPECT_EQ(play.now().music, "calm");
}

TEST(Battle, WhenBothFallTheBandWinsAndWithNoNotesPlayedItLoses) {
    const TinyGame folder{battle_files("10 1000")};
    Play winner{folder};
    winner.press("Space Down Space").perform();
    EXPECT_EQ(winner.effects.printed, "0\n");
    EXPECT_EQ(Play{folder}.press("Space Down Space").idle(300).effects.printed, "1\n");
}

TEST(Reload, KeepsProgressAndTakesInTheEdits) {
    const TinyGame folder{{{"scripts/use.bspt", "saved_var_add 1 1\nplace_event sign 5 2\n"},
                           {"events/sign.bvnt", "solid.png\nsea\n>on_load COMMAND saved_var_add`2`1\n"}}};
    Play play{folder};
    const auto before = play.press("Space Right*3").now();
    const auto picture = play.screen();
    folder.edit({{"scripts/use.bspt", "print new\n"}});
    play.reload();
    EXPECT_EQ(play.now(), before);
    EXPECT_TRUE(test::same_picture(play.screen(), picture));

    folder.edit({{"colors/green.bclr", "010203\n"}});
    play.reload();
    EXPECT_EQ(play.screen().at(90, 90), (Rgba{1, 2, 3}));
    EXPECT_EQ(play.press("Space").effects.printed, "new \n");
}

TEST(Reload, AWaitingScriptEndsAsItWasWrittenAndMenusFollowTheirFiles) {
    const TinyGame folder{
        {{"scripts/use.bspt", "open_menu m\nopen_menu m\nprint old\n"}, {"menus/m.bmns", "button A\nbutton B\n"}}};
    Play play{folder};
    play.press("Space Up");
    folder.edit({{"scripts/use.bspt", ""}, {"menus/m.bmns", "button C\n"}});
    play.reload();
    EXPECT_EQ(play.press("Space").now().text, Names{"C"});
    std::filesystem::remove(folder / "data/menus/m.bmns");
    std::filesystem::remove(folder / "data/maps/room.bmap");
    play.reload();
    EXPECT_EQ(play.idle(1).effects.printed, "old \n");
    EXPECT_TRUE(play.press("Right*5").at("room", 2, 2));
}

TEST(Start, OnAMapPlayerOneStandsWhereADoorLeadsOrElseOnFreeGround) {
    const TinyGame folder{{{"scripts/system/initialization.bspt", "dialogue Title\n"},
                           {"events/door.bvnt", "none\nnone\n>player_contact COMMAND teleport_players`cave`@1`@2\n"},
                           {"maps/room.bmap", map_of("floor") + "door 4 3 -1 5 1\n"},
                           {"maps/cave.bmap", map_of("floor")}}};
    const Play cave{folder, {.map = "cave"}};
    EXPECT_TRUE(cave.at("cave", 5, 1));
    EXPECT_TRUE(cave.now().players[0].joined);
    EXPECT_EQ(cave.now().menus, Names{});
    EXPECT_TRUE(Play(folder, {.map = "room"}).at("room", 3, 4)) << "the middle tile has the door on it";
}

TEST(Game, AnyKeysAndReloadsLeaveACopyPlayingTheSame) {
    auto files = battle_files("100 600");
    files.insert(menu_files.begin(), menu_files.end());
    files["scripts/two.bspt"] = "save_new\nchoice 3 Sure? Yes No\nwait 0.1\nsave_load\nstart_battle imp\n";
    const TinyGame folder{files};
    const Play fresh{folder};
    folder.edit({{"menus/main.bmns", "button Only grass 1 1 two\n"}, {"maps/room.bmap", map_of("floor")}});
    const Shared<GameData> versions[] = {fresh.game.state().data, read(folder.path()).data};
    constexpr std::string_view moves[] = {"Space", "Space", "X", "Down",   "Up",  "Left*3",
                                          "1",     "E",     "S", "Escape", "Z*99"};

    EXPECT_TRUE(rc::check([&](const std::vector<std::uint8_t>& choices) {
        auto play = fresh;
        for (const auto choice : choices) {
            if (choice % 16 == 15) play.game.reload(versions[choice / 16 % 2]);
            auto copy = play;
            const auto move = moves[choice % std::size(moves)];
            RC_ASSERT(play.press(move).now() == copy.press(move).now());
        }
        RC_ASSERT((play.screen().size == Size{160, 144}));
    }));
}

}  // namespace
}  // namespace limn::world
