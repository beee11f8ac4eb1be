#include "play.hpp"

namespace limn::world {
namespace {

TEST(View, EachMaskIsTintedByItsColourAndDrawnInOrder) {
    const TinyGame folder{{{"palettes/mix.bplt", "green\nblue\n"}, {"maps/floor.btlm", "three.png\n>. mix\nMAP\n.\n"}}};
    Image sheet{{32, 8}};
    sheet.at(0, 1) = sheet.at(8, 0) = sheet.at(9, 0) = sheet.at(17, 0) = opaque_white;
    sheet.at(10, 0) = sheet.at(27, 0) = {160, 160, 160};
    folder.write("graphics/three.png", sheet);

    Image wanted{{8, 8}, black};
    std::ranges::copy(std::array{green, blue, Rgba{0, 125, 0}, Rgba{160, 160, 160}}, wanted.pixels.begin());
    EXPECT_TRUE(test::same_picture(picture_of(*read(folder.path()).data, "room"), wanted));
}

TEST(View, ThePlayersTopLeftIsAtTheCentreAndBeyondTheMapIsBlack) {
    const auto screen = Play{TinyGame{}}.press("Space").screen();
    EXPECT_EQ(screen.at(80, 72), blue);
    EXPECT_EQ(screen.at(79, 71), green);
    EXPECT_EQ(screen.at(63, 72), black);
}

TEST(View, AnEventIsOverItsOwnRowUnderTheNextAndUnderRoofs) {
    const auto covered = [](int line, const std::string& rows, const std::string& layer = "0") {
        std::string map = "floor\n";
        for (int i = 2; i <= 10; ++i) map += i == line ? "cover\n" : "none\n";
        const TinyGame folder{{{"maps/room.bmap", map + "mark 2 2.5\n"},
                               {"maps/cover.btlm", "solid.png\n>x grass\nMAP\n" + rows},
                               {"events/mark.bvnt", "solid.png\nsea " + layer + "\n"}}};
        const auto picture = picture_of(*read(folder.path()).data, "room");
        return std::pair{picture.at(16, 20) != blue, picture.at(16, 24) != blue};
    };
    const std::string rows = " \n \n  x\n  x\n";
    EXPECT_EQ(covered(2, rows), std::pair(false, false));
    for (const int line : {3, 4, 6, 7}) EXPECT_EQ(covered(line, rows), std::pair(false, true)) << line;
    for (const int line : {5, 8, 9}) EXPECT_EQ(covered(line, rows), std::pair(true, true)) << line;
    EXPECT_EQ(covered(9, rows, "-1"), std::pair(false, false));
}

TEST(View, EachJoinedPlayerHasAPaneWithItsOwnEvents) {
    Play play{TinyGame{{{"events/hero.bvnt", "solid.png\nsea 0 2\n>on_load COMMAND move_event`2`2\n"}}}};
    const auto screen = play.press("Space E").screen();
    EXPECT_EQ(screen.at(40, 72), green);
    EXPECT_EQ(screen.at(120, 72), blue);
    EXPECT_EQ(screen.at(78, 72), green);
    EXPECT_EQ(screen.at(79, 72), black);
}

TEST(View, AClampedCameraStopsAtTheMapsEdgeAndCentresASmallMap) {
    const auto screen =
        Play{TinyGame{{{"../world.tml", "screen-size = 48 64\nclamp-camera = true\n"}}}}.press("Space").screen();
    EXPECT_EQ(screen.size, (Size{48, 64}));
    EXPECT_EQ(screen.at(16, 24), blue);
    EXPECT_EQ(screen.at(15, 23), green);
}

TEST(View, AColourCanBeReplacedByName) {
    const ColorOverride colors[] = {{"green", {9, 8, 7}}, {"unused", blue}};
    EXPECT_EQ(Play{TinyGame{}}.screen({.colors = colors}).at(79, 71), (Rgba{9, 8, 7}));
}

TEST(View, AnimatedTilesStepThroughTheirCells) {
    const TinyGame folder{{{"maps/floor.btlm", "wave.png\n>~ sea 0 0 pass animate 2 4\nMAP\n~\n"}}};
    Image sheet{{64, 8}};
    sheet.at(8, 0) = sheet.at(41, 0) = opaque_white;
    folder.write("graphics/wave.png", sheet);
    const auto data = read(folder.path()).data;
    EXPECT_EQ(picture_of(*data, "room", {.seconds = 0.2}).at(0, 0), blue);
    EXPECT_EQ(picture_of(*data, "room", {.seconds = 0.25}).at(1, 0), blue);
    EXPECT_EQ(picture_of(*data, "room", {.seconds = 0.5}).at(1, 0), black);
}

TEST(View, ParallaxDriftsButOnlyOnceTurnedOn) {
    const TinyGame folder{{{"parallax/room.bprl", "sky.png 60\n"}}};
    Image sky{{10, 2}, blue};
    sky.at(7, 1) = green;
    folder.write("graphics/sky.png", sky);
    EXPECT_EQ(Play{folder}.screen().at(3, 143), black);

    folder.write("world.tml", "parallax = true\n");
    Play play{folder};
    EXPECT_EQ(play.screen().at(153, 143), green);
    EXPECT_EQ(play.idle(1).screen().at(2, 143), green);
    EXPECT_EQ(play.screen().at(3, 143), blue);
}

TEST(View, TheOverlayMarksWallsAndZonesButNotFreeGround) {
    const Play play{TinyGame{}};
    const auto plain = play.screen();
    const auto marked = play.screen({.overlay = true});
    EXPECT_NE(marked.at(66, 72), plain.at(66, 72));
    EXPECT_NE(marked.at(82, 74), plain.at(82, 74));
    EXPECT_EQ(marked.at(100, 90), green);
}

Image text_picture(const std::string& text, const std::string& settings = "") {
    return Play{TinyGame{{{"../world.tml", settings},
                          {"menus/m.bmns", "button " + text + " sea 1 1\n"},
                          {"scripts/system/initialization.bspt", "open_menu m\n"}}}}
        .screen();
}

TEST(Text, ThePenAdvancesByEachLettersWidthAndOne) {
    EXPECT_EQ(text_picture("Mia").at(8 + 6 + 2, 12), blue);
    EXPECT_EQ(text_picture("Mia", "letter-width 7 = \"M\"\n").at(8 + 8 + 2, 12), blue);
    EXPECT_EQ(text_picture("Mia", "measure-font = true\n").at(8 + 2 + 2, 12), blue);
}

TEST(Text, LettersThatTheSheetLacksAreBuiltFromThoseItHas) {
    auto accented = text_picture("ea");
    accented.at(10, 8) = accented.at(9, 9) = blue;
    EXPECT_TRUE(test::same_picture(text_picture("éa"), accented));
    EXPECT_TRUE(test::same_picture(text_picture("œ’a"), text_picture("oe'a")));
    EXPECT_TRUE(test::same_picture(text_picture("語\xFF"
                                                "a"),
                                   text_picture("??a")));
}

TEST(Text, DecomposedAccentsDrawAsComposedOnesDo) {
    EXPECT_TRUE(test::same_picture(text_picture("e\u0301c\u0327i\u0308e\u0323\u0302a"), text_picture("éçïệa")));
    EXPECT_TRUE(test::same_picture(text_picture("q\u0301a"), text_picture("qa")));
    EXPECT_FALSE(test::same_picture(text_picture("ệ"), text_picture("?")));
}

TEST(Outfits, AnEventBorrowsTheOutfitsColoursAndFadesOnlyItsOwn) {
    Play play{TinyGame{{{"events/hero.bvnt", "solid.png\nsea\n>on_tick look\n"},
                        {"scripts/look.bspt", "go_on_player 1\nset_alpha 50\nanimate_with_player 1\n"},
                        {"scripts/use.bspt", "equip_player coat\n"},
                        {"items/coat.bitm", "Coat\noutfit\nnone none\n"}}}};
    EXPECT_EQ(play.press("X").screen().at(80, 72), (Rgba{0, 100, 127}));
    EXPECT_EQ(play.press("Space").screen().at(80, 72), (Rgba{255, 0, 255}));
    play.hold("Right");
    EXPECT_EQ(play.idle(12).screen().at(80, 71), (Rgba{255, 0, 255})) << "the second phase of a walk hops";
}

}  // namespace
}  // namespace limn::world
