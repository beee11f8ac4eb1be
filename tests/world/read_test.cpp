#include <rapidcheck.h>

#include "core/text.hpp"
#include "play.hpp"
#include "world/data/menu_tags.hpp"

namespace limn::world {
namespace {

Diagnostics problems_with(const Files& files, Findings findings = Findings::all) {
    return read(TinyGame{files}.path(), findings).problems;
}

std::string places_with(const Files& files) { return test::places_of(problems_with(files)); }

TEST(Check, ASoundGameWithItsDeliberateNonesHasNoFindings) { EXPECT_EQ(places_with({}), ""); }

TEST(Check, ScriptMistakesArePlacedAndMended) {
    const auto problems =
        problems_with({{"scripts/use.bspt",
                        "dialog Hi\n\nteleport_players room 1\nteleport_players rooom 1 1\n"
                        "IF comparsion 1 = 1\nsaved_var_set gold 1\ndisplay #glod\nIF comparison 1 => 2 THEN\n"}});
    ASSERT_EQ(test::places_of(problems),
              "unknown-command@1:1 argument-count@3:1 missing-reference@4:18 unknown-condition@5:4 unset-variable@7:9 "
              "unmatched-block@8:1 unknown-keyword@8:17");
    EXPECT_FALSE(has_errors(problems));
    EXPECT_EQ(problems[0].help, "did you mean 'dialogue'?");
    EXPECT_EQ(problems[1].help, "write 'teleport_players map x y'");
    EXPECT_EQ(problems[2].help, "did you mean 'room'?");
    EXPECT_EQ(problems[4].help, "did you mean 'gold'?");
}

TEST(Check, SlipsThatWouldPassForSomethingElseAreNamed) {
    const std::string blank_layers = "none\nnone\nnone\nnone\nnone\nnone\nnone\nnone\n";

    EXPECT_EQ(places_with({{"palettes/odd.bplt", "FF0000\n#f00\n#00ff00\n"}}), "bad-color@1:1 bad-color@2:1");
    const Files short_map{{"maps/room.bmap", blank_layers + "none\nlever 1 1\n"}};
    EXPECT_EQ(places_with(short_map), "blank-layer@10:1");
}

/// The help of the one problem that there should be.
std::string only_help(const Files& files, Findings findings = Findings::usual) {
    const auto problems = problems_with(files, findings);
    return problems.size() == 1 ? problems[0].help : test::places_of(problems);
}

TEST(Check, WordsThatOnlyStartAsNumbersAreNamed) {
    EXPECT_EQ(places_with({{"musics/odd.bmsc", "Tune 3OO lots\nTempo 1e2\n1 1/2\n2 .5\n"}}),
              "bad-number@1:6 bad-number@1:10 bad-number@2:7 bad-number@3:3");
    EXPECT_EQ(places_with({{"enemies/odd.benm", "none\n2k ten\n"}}), "bad-number@2:1 bad-number@2:4");
    EXPECT_EQ(places_with({{"items/odd.bitm", "Hat\noutfit\nnone\nnone 50%\n1O 20 (+20%)\n"}}), "bad-number@5:1");
}

TEST(Check, ASpaceInATitleOrAButtonIsOneWarningThatShowsTheMend) {
    const auto song = [](const std::string& heading) { return only_help({{"musics/odd.bmsc", heading + "\n1 1\n"}}); };
    EXPECT_EQ(song("Morning Tune 300 100"), "write '$' for each space: Morning$Tune");
    EXPECT_EQ(song("Song 2 300 100"), "write '$' for each space: Song$2");
    EXPECT_EQ(song("Tune 300 100 in 3"), "");
    const auto button = [](const std::string& text) {
        return only_help({{"menus/odd.bmns", "button " + text + " grass 1 3 use 0 close\n"}});
    };
    EXPECT_EQ(button("New game"), "write '$' for each space: New$game");
    EXPECT_EQ(button("Go to sea now"), "write '$' for each space: Go$to$sea$now");
    EXPECT_EQ(button("Level 1"), "write '$' for each space: Level$1");
}

TEST(Check, EventsAmongTheLayersAreToldHowManyLinesComeFirst) {
    EXPECT_EQ(only_help({{"maps/room.bmap", "floor\nlever 1 1\nlever 2 2\n"}}), "add 9 lines of 'none' above it");
}

TEST(Check, AStartThatCannotBeLeftIsToldAtEveryLoadWithItsCause) {
    const auto starting = [](const std::string& place) {
        return only_help({{"scripts/system/initialization.bspt", "teleport_players room " + place}});
    };
    EXPECT_TRUE(starting("0 0").starts_with("that is a wall"));
    EXPECT_TRUE(starting("16 24").ends_with("if these are pixels, write 2 3"));
    EXPECT_TRUE(starting("16 240").ends_with("6 high, counted from 0"));
    EXPECT_TRUE(only_help({{"maps/floor.btlm", "solid.png\n>. grass 0 0\nMAP\n...\n...\n...\n"}})
                    .starts_with("no tile there has a hitbox"));
}

TEST(Check, MistakesInOtherFilesArePlaced) {
    EXPECT_EQ(places_with({{"hitboxes/odd.bhbx", "........\n...\n...o....\n"}}),
              "bad-hitbox@1:1 bad-hitbox@2:1 bad-hitbox@3:4");
    EXPECT_EQ(places_with({{"maps/odd.btlm", "solid.png\n>.grass\n>a grass 9 0\nMAP\n.a?\n"}}),
              "bad-legend@2:3 cell-outside-sheet@3:10 undefined-tile@5:3");
    EXPECT_EQ(places_with({{"events/odd.evt", "solid\nsea\n>on_tik use\n>on_load COMMAND exit`1\n"}}),
              "missing-reference@1:1 unknown-trigger@3:1 argument-count@4:18");
    EXPECT_EQ(places_with({{"menus/odd.bmns", "windw\nwindow sea 1 1 0 0 centred\nbutton a sea x 0\n"}}),
              "unknown-keyword@1:1 unknown-keyword@2:20 bad-number@3:14");
    EXPECT_EQ(places_with({{"colors/odd.bclr", "F00\n"}}), "bad-color@1:1");
    EXPECT_EQ(places_with({{"scripts/use.bspt", "wait 1,5\n"}}), "bad-number@1:6");
    EXPECT_EQ(places_with({{"scripts/use.bspt", "print a\rprnt b\r"}}), "unknown-command@2:1");
    EXPECT_EQ(places_with({{"../world.tml", "font = none.png\n"}}), "missing-reference@0:0");
}

TEST(Check, AMapThatOnlyUnusedFilesLeadToIsUnreachable) {
    const Files files{{"maps/cave.bmap", map_of("floor")}, {"scripts/unused.bspt", "teleport_players cave 1 1\n"}};
    EXPECT_EQ(places_with(files), "unreachable-map@1:1");
    EXPECT_EQ(problems_with(files, Findings::usual), Diagnostics{});
    EXPECT_EQ(places_with({*files.begin(), {"scripts/use.bspt", "teleport_players cave 1 1\n"}}), "");
}

TEST(Check, PlacesThatCannotWorkAreNamed) {
    EXPECT_EQ(places_with({{"scripts/use.bspt", "teleport_players room 0 0\nteleport_players room 3 40\n"}}),
              "arrival-in-wall@1:1 arrival-in-wall@2:1");
    const auto with_event = [](const std::string& triggers, const std::string& place) {
        return places_with({{"events/far.bvnt", "solid.png\nsea\n" + triggers},
                            {"maps/room.bmap", map_of("floor") + "far " + place + "\n"}});
    };
    EXPECT_EQ(with_event(">player_contact use\n", "3 40"), "event-outside-map@11:1");
    EXPECT_EQ(with_event(">player_contact use\n", "-1 2"), "") << "an exit over the edge";
    EXPECT_EQ(with_event(">player_contact use\n>on_tick use\n", "3 40"), "") << "it may walk in";
    EXPECT_EQ(with_event(">player_contact COMMAND teleport_players`room`2`2\n", "2 2"),
              "arrival-on-exit@11:1 arrival-on-exit@1:1");
}

TEST(Check, OneMissingNameRepeatedOverAndOverIsNotSearchedForEachTime) {
    std::string script;
    for (int i = 0; i < 400; ++i) script += "call_script usse\n";
    const auto problems = problems_with({{"scripts/use.bspt", script}});
    ASSERT_EQ(problems.size(), 400U);
    EXPECT_EQ(problems.front().help, "did you mean 'use'?");
    EXPECT_EQ(problems.back().help, "");
}

TEST(Check, AllMissingAudioIsOneWarning) {
    EXPECT_EQ(places_with({{"scripts/use.bspt", "play_bgm a\nplay_bgm b\nplay_sound c\n"}}), "missing-audio@1:10");
}

TEST(Reading, WhatCannotBeReadIsAnError) {
    const TinyGame folder;
    folder.write("graphics/solid.png", test::contents_of(folder / "graphics/solid.png").substr(0, 40));
    EXPECT_TRUE(has_errors(read(folder.path()).problems));
    EXPECT_EQ(read(folder / "nowhere").problems.at(0).code, "not-a-game");
    EXPECT_EQ(places_with({{"maps/wide.btlm", "none\nMAP\n" + std::string(10'001, ' ')}}), "map-too-large@3:1");
    EXPECT_EQ(places_with({{"../world.tml", "sped = 3\nspeed = -1\n"}}), "unknown-key@1:1 out-of-range@2:9");
}

TEST(Reading, AMissingEventDropsOnlyItself) {
    EXPECT_EQ(read(TinyGame{{{"maps/room.bmap", map_of("floor") + "ghost\nlever\n"}}}.path())
                  .data->maps.at("room")
                  .events.size(),
              1U);
}

TEST(Reading, FilesSavedOnWindowsAndCommentedPlayTheSame) {
    const Files files{{"scripts/use.bspt", "call_script sub/talk\n"}, {"scripts/sub/talk.bspt", "dialogue Hi\n"}};
    const TinyGame messy{files};
    messy.edit({{"scripts/use.bspt", "call_script sub\\talk\n"}});
    std::vector<std::filesystem::path> paths;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{messy / "data"})
        if (entry.is_regular_file()) paths.push_back(entry.path());
    for (auto& path : paths) {
        const auto clean = test::contents_of(path);
        std::string text = "\xEF\xBB\xBF# A comment\r\n";
        for (std::string_view rest = clean; !rest.empty();) text += "\r\n" + std::string{take_line(rest)} + "  \r\n";
        std::filesystem::remove(path);
        auto extension = path.extension().native();
        std::ranges::transform(extension, extension.begin(), [](char c) { return std::toupper(c); });
        messy.write(path.replace_extension(extension), text.substr(0, text.size() - 2));
    }
    EXPECT_EQ(read(messy.path(), Findings::all).problems, Diagnostics{});
    EXPECT_TRUE(test::same_picture(Play{messy}.press("Space").screen(), Play{TinyGame{files}}.press("Space").screen()));
}

TEST(Reading, BlanksAtTheEndOfARowCountUnlessEveryLineHasThem) {
    const auto size_of = [](const std::string& rows) {
        const TinyGame game{{{"maps/floor.btlm", "solid.png\n>a grass 0 0\n" + rows}}};
        return read(game.path()).data->maps.at("room").size;
    };
    EXPECT_EQ(size_of("MAP\n aa  \n \na\n"), (Size{5, 3}));
    EXPECT_EQ(size_of("MAP \t\n aa   \t\n  \t\na \t\n"), (Size{5, 3}));
}

TEST(Reading, NamesMatchHoweverTheirAccentsAreSpelt) {
    const TinyGame folder{{{"scripts/use.bspt", "call_script clé\ncall_script the\u0301\n"},
                           {"scripts/cle\u0301.bspt", "display 1\n"},
                           {"scripts/thé.bspt", "display 2\n"},
                           {"events/elf.bvnt", "fée.png\n"},
                           {"misc/notes.txt", "Re\u0301 2\n"},
                           {"musics/tune.bmsc", "Tune 1 1\n1 1 Ré\n"}}};
    folder.write("graphics/fe\u0301e.png", Image{{32, 8}});
    EXPECT_EQ(read(folder.path(), Findings::all).problems, Diagnostics{});
    EXPECT_EQ(Play{folder}.press("Space").effects.printed, "1\n2\n");
}

TEST(Reading, PathsTxtMovesTheFoldersAndAMapStillFindsItsGame) {
    const TinyGame folder{{{"../paths.txt", "text/\ngraphics/\nsaved/\ndata/colors/\nplaces\\\n"},
                           {"../places/far/isle.bmap", map_of("floor")}}};
    const auto place = locate_map(folder / "places/far/isle.bmap").value();
    EXPECT_EQ(place.map, "far/isle");
    const auto data = read(place.game).data;
    EXPECT_EQ(find_map(*data, "far/isle").value()->size, (Size{8, 6}));
    EXPECT_EQ(find_map(*data, "far/isel").error(), "there is no map 'far/isel'; did you mean 'far/isle'?");
    EXPECT_EQ(std::ranges::count(data->scanned, folder / "places/far"), 1);
    EXPECT_FALSE(locate_map(folder / "data/maps/room.bmap"));
}

TEST(Reading, TwoReadingsAreEqualUntilAFileChanges) {
    const TinyGame folder;
    const auto first = read(folder.path()).data;
    EXPECT_TRUE(read(folder.path()).data == first);
    folder.write("graphics/solid.png", Image{{64, 32}, green});
    EXPECT_FALSE(read(folder.path()).data == first);
}

TEST(Reading, NoJumbleOfWordsInAnyFileStopsAGameFromRunning) {
    const auto words = split_words(
        "\n \n \n \n \n \n > >. >é # #1 #n @1 ` MAP IF UNLESS THEN ELSE END COMMAND >on_tick >on_load comparison = 0 1 "
        "-1 "
        "0.5 99999999999999999999 none room floor lever use solid.png grass animate window button event close "
        "match_key "
        "match_soung_name Tempo choice say wait place_event start_battle move_event set_texture_rect open_menu",
        " ");
    const char* const names[] = {
        "maps/room.bmap",     "maps/floor.btlm", "events/hero.bvnt", "events/lever.bvnt", "scripts/use.bspt",
        "hitboxes/pass.bhbx", "items/use.bitm",  "musics/use.bmsc",  "../saved/inputs",   "menus/system/dialogue.bmns"};
    EXPECT_TRUE(rc::check([&](std::uint8_t which, const std::vector<std::uint8_t>& picks) {
        std::string text;
        for (const auto pick : picks) text += std::string{words[pick % words.size()]} + ' ';
        Files files{{"scripts/use.bspt", "choice 1 Well? Yes\n"}};
        files[names[which % std::size(names)]] = text;
        const TinyGame folder{files};
        RC_ASSERT(!has_errors(read(folder.path(), Findings::all).problems));
        RC_ASSERT(Play{folder}.press("Space Down Space X").screen({.overlay = true}).at(0, 0).a == 255);
    }));
}

TEST(Docs, EveryCommandConditionTagAndSettingIsThere) {
    const auto page = test::contents_of(test::source_path("docs/worlds.md"));
    const auto expect = [&](const std::string& start) {
        EXPECT_NE(page.find('`' + start), std::string::npos) << start;
    };
    for (const auto table : std::array<std::span<const Command>, 2>{commands, conditions})
        for (const auto& command : table)
            expect(std::string{trim(std::string{command.name} + ' ' + std::string{command.arguments})} + '`');
    for (const auto& tag : button_tags) expect(std::string{tag.name});
    for (const auto tag : window_tags) expect(std::string{tag});
    for (const auto setting : setting_names()) expect(std::string{setting});
    for (const auto& kind : kinds) expect(std::string{kind.folder});
}

}  // namespace
}  // namespace limn::world
