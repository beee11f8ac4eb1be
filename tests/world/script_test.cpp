#include <fmt/core.h>

#include "play.hpp"

namespace limn::world {
namespace {

Play after_using(const std::string& script, Files files = {}) {
    files["scripts/use.bspt"] = script;
    Play play{TinyGame{files}};
    play.press("Space");
    return play;
}

std::string printed_by(const std::string& script, const Files& files = {}) {
    return after_using(script, files).effects.printed;
}

TEST(Script, ValuesComeFromLiteralsTheEventAndSavedVariables) {
    EXPECT_EQ(
        printed_by("saved_var_set 6 2.9\nsaved_var_add 6 @1\ndisplay #6 @0 @2 -1.5 #50 @10 PLAYER_MAX\nprint a`b c\n"),
        "910-1004\na b c \n");
}

TEST(Script, AHashBeforeTheVariableMakesItIndirect) {
    EXPECT_EQ(printed_by("saved_var_set 1 5\nsaved_var_set #1 8\ndisplay #1 #5\n"), "58\n");
}

TEST(Script, NamedVariablesStartAtZeroAndSumsDoNotOverflow) {
    const auto play = after_using(
        "saved_var_add gold 3\nsaved_var_add gold #gold\nsaved_var_set big 99999999999\nsaved_var_add big 5\n");
    EXPECT_EQ(play.now().named_variables, (std::map<std::string, int>{{"big", 2147483647}, {"gold", 6}}));
}

TEST(Script, EachOperatorHoldsWhenItShould) {
    std::string script;
    for (const auto* op : {"=", "==", "!=", "<", ">", "<=", ">=", "<>"})
        script += fmt::format("IF comparison 1 {0} 2\nprint {0}\nUNLESS comparison @2 {0} 0.5\nprint not{0}\n", op);
    EXPECT_EQ(printed_by(script), "!= \nnot!= \n< \nnot< \nnot> \n<= \nnot<> \n");
}

TEST(Script, AGuardCoversExactlyOneLineWhateverItIs) {
    EXPECT_EQ(printed_by("IF comparison 0 = 1\nIF comparison 0 = 1\nprint a\n"), "a \n");
    EXPECT_EQ(printed_by("IF comparison 0 = 1\n# print b\nprint a\n"), "a \n");
    EXPECT_EQ(printed_by("IF comparison 0 = 1\n\nprint b\nprint a\n"), "a \n");
    EXPECT_EQ(printed_by("IF what\nprint b\nUNLESS what\nprint c\nprint a\nIF is_player_connected 2"), "a \n");
}

TEST(Script, BlocksNestAndChain) {
    const std::string blocks =
        "IF comparison #n == 0 THEN  # first\n print zero\n"
        "ELSE IF comparison #n == 1 THEN\n UNLESS is_player_connected 0 THEN\n  print no\n ELSE\n  print one\n END\n"
        "ELSE\n print many\nEND\nsaved_var_add n 1\n";
    EXPECT_EQ(after_using(blocks).press("Space Space").effects.printed, "zero \none \nmany \n");
    EXPECT_EQ(printed_by("IF comparison 0 = 1\nIF comparison 1 = 1 THEN\nprint b\nEND\nprint a\n"), "a \n");
}

TEST(Script, WrongLinesAreSkipped) {
    EXPECT_EQ(printed_by("frobnicate\nsaved_var_set 1\ncall_script use now\nEND\ndisplay #1 # note\n"), "0\n");
}

TEST(Script, DialogueHoldsTheScriptUntilBackClosesIt) {
    auto play = after_using("dialogue Hello$there Bye\nprint after\n");
    EXPECT_EQ(play.press("Space Right*9").now().text, (Names{"Hello there", "Bye"}));
    EXPECT_TRUE(play.at("room", 2, 2));
    EXPECT_EQ(play.effects.printed, "");
    EXPECT_EQ(play.press("X").effects.printed, "after \n");
}

TEST(Script, LongDialogueWrapsAndGoesOnInAnotherBox) {
    std::string words;
    for (int i = 0; i < 13; ++i) words += " aaaaaaaaaaaaaaaa bbbbbbbbbbbbbbbb";
    auto play = after_using("say" + words + "\n");
    EXPECT_EQ(play.now().text, Names(12, "aaaaaaaaaaaaaaaa bbbbbbbbbbbbbbbb"));
    EXPECT_EQ(play.press("X").now().text.size(), 1U);
    EXPECT_EQ(play.press("X").now().menus, Names{});

    const std::string fits(37, 'a');
    EXPECT_EQ(after_using("dialogue " + fits + " " + fits.substr(7) + "$déjà$vu$déjà\n").now().text,
              (Names{fits, fits.substr(7) + " déjà", "vu déjà"}));
}

TEST(Script, DecomposedAccentsWrapAtTheSameWords) {
    const std::string start(30, 'a');
    EXPECT_EQ(after_using("say " + start + " de\u0301ja\u0300 vu de\u0301ja\u0300\n").now().text,
              (Names{start + " de\u0301ja\u0300", "vu de\u0301ja\u0300"}));
}

TEST(Script, AChoiceGivesTheOptionsNumberOrZeroForBack) {
    auto play = after_using("choice answer Well? Yes Not$now\ndisplay #answer\n");
    EXPECT_EQ(play.now().text, (Names{"Well?", "> Yes", "Not now"}));
    EXPECT_EQ(play.press("Space  Space Down Space  Space Down Down Space  Space X").effects.printed, "1\n2\n1\n0\n");
}

TEST(Script, ALongOptionWrapsAndIsStillOneStepOfTheCursor) {
    const std::string word(20, 'a');
    auto play = after_using("choice answer Well? " + word + "$" + word + " No\ndisplay #answer\n");
    EXPECT_EQ(play.now().text, (Names{"Well?", "> " + word, word, "No"}));
    EXPECT_EQ(play.press("Down").now().text, (Names{"Well?", word, word, "> No"}));
    EXPECT_EQ(play.press("Space  Space Space").effects.printed, "2\n1\n");
}

TEST(Script, InteractTurnsFromTheQuestionToItsOptionsWithoutChoosing) {
    const std::string word(20, 'a');
    auto play = after_using("choice answer " + word + "$" + word + " a b c d e f g h i j k\ndisplay #answer\n");
    EXPECT_EQ(play.now().text, Names{word});
    EXPECT_EQ(play.press("Space").now().text.at(1), "> a");
    EXPECT_EQ(play.press("Up Space").effects.printed, "11\n");
    EXPECT_EQ(play.effects.diagnostics, Diagnostics{});
}

TEST(Script, MoreOptionsThanTheScreenHoldsAreWarnedOf) {
    const std::string fifteen = "choice answer Well? a b c d e f g h i j k l m n o";
    EXPECT_EQ(after_using(fifteen).effects.diagnostics, Diagnostics{});
    EXPECT_EQ(after_using(fifteen + " p").effects.diagnostics.at(0).code, "long-choice");
}

TEST(Script, WaitHoldsThePlayersForThatLong) {
    auto play = after_using("wait 0.5\nprint done\n");
    play.hold("Right");
    EXPECT_EQ(play.idle(24).effects.printed, "");
    EXPECT_TRUE(play.at("room", 2, 2));
    EXPECT_EQ(play.idle(1).effects.printed, "done \n");
}

TEST(Script, WaitOnATickPausesOnlyItsEvent) {
    Play play{TinyGame{
        {{"events/lever.bvnt", "none\nnone\n>on_tick use\n"}, {"scripts/use.bspt", "saved_var_add 1 1\nwait 1\n"}}}};
    EXPECT_TRUE(play.press("Right*10").at("room", 3, 2));
    EXPECT_EQ(play.idle(110).now().variables[1], 3);
}

TEST(Script, ATickThatOpensADialogueDoesNotOpenItAgainFromUnderIt) {
    Play play{TinyGame{{{"events/lever.bvnt", "none\nnone\n>on_tick use\n"},
                        {"scripts/use.bspt", "IF comparison #1 = 0\ndialogue Hi\nsaved_var_set 1 1\n"}}}};
    EXPECT_EQ(play.now().menus.size(), 1U);
    EXPECT_EQ(play.press("X").now().menus, Names{});
}

TEST(Script, OneThatCallsItselfForEverIsStoppedWithItsChain) {
    auto play = after_using("call_script ping\nprint never\n", {{"scripts/ping.bspt", "\ncall_script pong\n"},
                                                                {"scripts/pong.bspt", "call_script ping\n"}});
    EXPECT_TRUE(play.press("Space Right*10").at("room", 3, 2));
    ASSERT_EQ(play.effects.diagnostics.size(), 1U);
    EXPECT_TRUE(
        play.effects.diagnostics[0].message.ends_with("data/events/lever.bvnt:3 -> data/scripts/use.bspt:1 -> "
                                                      "data/scripts/ping.bspt:2 -> data/scripts/pong.bspt:1 -> "
                                                      "data/scripts/ping.bspt:2 -> ..."))
        << play.effects.diagnostics[0].message;
    EXPECT_EQ(play.effects.printed, "");
}

TEST(Script, OtherWaysOfNeverEndingAreStoppedToo) {
    Files doubling;
    for (int i = 0; i < 40; ++i) {
        const auto call = "call_script s" + std::to_string(i + 1) + "\n";
        doubling["scripts/s" + std::to_string(i) + ".bspt"] = call + call;
    }
    const Files breeding{{"events/cell.bvnt", "none\nnone\n>on_load COMMAND place_event`cell\n"}};
    const Files mirrors{{"menus/m.bmns", "event e\n"}, {"events/e.bvnt", "none\nnone\n>on_load COMMAND open_menu`m\n"}};
    for (const auto& play : {after_using("call_script s0\n", doubling), after_using("place_event cell\n", breeding),
                             after_using("open_menu m\n", mirrors)}) {
        ASSERT_EQ(play.effects.diagnostics.size(), 1U);
        EXPECT_EQ(play.effects.diagnostics[0].code, "endless-script");
    }
}

TEST(Script, CountedRecursionIsALoop) {
    EXPECT_EQ(after_using("saved_var_add 1 1\nIF comparison #1 < 5000\ncall_script use\n").now().variables[1], 5000);
}

TEST(Script, PlacedEventsGetEachOfTheirVariables) {
    EXPECT_EQ(printed_by("place_event e 1 1 @1 2 3 4 5 6 7 8 9 1\n",
                         {{"events/e.bvnt", "none\nnone\n>on_load COMMAND display`@0`@1`@6`@9\n"}}),
              "7271\n");
}

TEST(Script, TheLastTeleportWinsAndOneToNowhereIsIgnored) {
    const Files cave{{"maps/cave.bmap", map_of("floor")}};
    const auto play =
        after_using("teleport_players room 1 1\nteleport_players cave 4 3\nteleport_players void 5 5\n", cave);
    EXPECT_TRUE(play.at("cave", 4, 3));
    EXPECT_TRUE(play.at("cave", 4, 3, 3)) << "players who have not joined come along";
    EXPECT_TRUE(after_using("teleport_players cave 4 -1\n", cave).at("cave", 2, 2));
}

TEST(Script, AScriptKeepsItsVariablesAfterItsMapIsGone) {
    auto play = after_using("teleport_players cave 4 3\ndialogue Hi\nmove_event 1 1\ndisplay @1\n",
                            {{"maps/cave.bmap", map_of("floor")}});
    EXPECT_TRUE(play.at("cave", 4, 3));
    EXPECT_EQ(play.press("X").effects.printed, "7\n");
}

TEST(Script, ItemsAddToTheStatsOfJoinedPlayersAndCycleByType) {
    auto play = after_using(
        "add_equipment hat\nequip_player lute\nequip_player drum 2\nadd_equipment ghost\nIF has_equipment hat\n"
        "change_player_equipment 1 outfit\nchange_player_equipment 2 instrument\n",
        {{"items/hat.btw", "Hat\noutfit\nnone\nnone\n-50 0\n"},
         {"items/lute.bitm", "Lute\ninstrument\nnone\nnone\n0 7 (+7%)\n"},
         {"items/drum.bitm", "Drum\ninstrument\nnone\nnone\n0 1\n"}});
    EXPECT_EQ(play.now().inventory, (Names{"hat", "lute", "drum"}));
    EXPECT_EQ(std::pair(play.now().health, play.now().attack), std::pair(950, 107));
    EXPECT_EQ(play.press("D").now().attack, 114);
}

TEST(Script, SoundsAndMusicComeBackAsEffects) {
    const auto play =
        after_using("play_bgm theme\nplay_bgm absent\nplay_sound bell 2 50\nplay_sound absent\nchange_fullscreen\n",
                    {{"../bgm/theme.ogg", ""}, {"../sfx/bell.OGG", ""}});
    EXPECT_TRUE(play.effects.music.file.ends_with("bgm/theme.ogg"));
    EXPECT_FLOAT_EQ(play.effects.music.volume, 0.15F);
    ASSERT_EQ(play.effects.sounds.size(), 1U);
    EXPECT_EQ(play.effects.sounds[0], (Sound{play.game.data().folder / "sfx/bell.OGG", 2, 0.5}));
    EXPECT_TRUE(play.effects.toggle_fullscreen);
}

}  // namespace
}  // namespace limn::world
