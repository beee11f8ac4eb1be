#include "cli/program.hpp"

namespace limn::test {
namespace {

/// What the command prints, without blanks and line ends.
std::string packed_output(const Arguments& arguments) {
    auto done = run_limn(arguments);
    EXPECT_EQ(done.status, 0) << done.err;
    std::erase_if(done.out, [](char c) { return c == ' ' || c == '\n'; });
    return done.out;
}

class InspectText : public testing::Test {
protected:
    Folder folder;
    std::string sheet = folder.write("sheet.png", Image{{128, 64}, {255, 255, 255}});
};

TEST_F(InspectText, AGridSheetAdvancesByItsCellAndSpacing) {
    EXPECT_EQ(
        packed_output({"inspect", "text", sheet, "AB", "--cell", "8,8", "--spacing", "2", "--at", "-3,4", "--json"}),
        R"({"width":20.0,"height":8.0,"glyphs":[{"code":65,"x":-3.0,"y":4.0,"color":0},)"
        R"({"code":66,"x":7.0,"y":4.0,"color":0}]})");
}

TEST_F(InspectText, AGridTakesOnlyWholeSpacing) {
    EXPECT_TRUE(ended(run_limn({"inspect", "text", sheet, "AB", "--cell", "8,8", "--spacing", "0.5"}), 2, "whole"));
}

TEST_F(InspectText, TheStringMayBeEmptyOrLookLikeAnOption) {
    EXPECT_TRUE(packed_output({"inspect", "text", sheet, "", "--cell", "8,8", "--json"}).ends_with("\"glyphs\":[]}"));
    EXPECT_NE(packed_output({"inspect", "text", sheet, "-x", "--cell", "8,8"}).find("U+002D-"), std::string::npos);
    EXPECT_NE(packed_output({"inspect", "text", sheet, "--cell", "8,8", "x"}).find("U+0078x"), std::string::npos);
}

TEST_F(InspectText, WidthsPastTheLastCellGetAWarning) {
    const auto done = run_limn({"inspect", "text", sheet, "A", "--cell", "64,64", "--widths", "BAYC"});
    EXPECT_EQ(done.status, 0);
    EXPECT_NE(done.err.find("3 widths for 2 cells"), std::string::npos) << done.err;
}

TEST_F(InspectText, AFontThatTheAtlasLacksIsAnError) {
    const auto done = run_limn({"inspect", "text", source_path("src/atlas/font/builtin.gorilla"), "A", "--font", "9"});
    EXPECT_EQ(done.status, 1);
    EXPECT_NE(done.err.find("13"), std::string::npos) << done.err;
}

TEST(InspectColors, AStringAndAFileThatHoldsItGiveTheSameChannel) {
    const Folder folder;
    const std::string colors = "1_10_2_20_3_30_6_7_7_0.25_5_1|";
    for (const std::string& input : {colors, folder.write("colors.txt", colors).native()})
        EXPECT_EQ(packed_output({"inspect", "colors", input, "--channel", "7", "--json"}),
                  R"({"channels":[{"id":7,"r":10,"g":20,"b":30,"a":0.25,"blending":true}]})");
}

TEST(InspectColors, TheTableNamesChannelsAndTheirLinks) {
    const auto table = packed_output({"inspect", "colors", "6_1_9_1005|", "--p1", "255,0,16"});
    EXPECT_TRUE(table.starts_with("1#ff0010255016opacity1.00copiesP1BG")) << table;
}

TEST(InspectColors, AMissingFileIsNotTakenForAString) {
    EXPECT_EQ(run_limn({"inspect", "colors", "no-such-level.gmd"}).status, 1);
}

class InspectSceneColors : public testing::Test {
protected:
    Folder folder;
    std::string scene = folder.write("scene.tml", R"(resources
	colors
		id = THEME
		channel SKY
			rgb = 10 20 30
		channel SEA
			copy = SKY
		fade SKY
			duration = 2
			rgb = 30 20 10
	colors
		id = NIGHT
		channel 1
			rgb = 1 2 3
scenes
	scene
		id = MAIN
rendering
	render-pass
		framebuffer-id = default
		scene-id = MAIN
)");
};

TEST_F(InspectSceneColors, ChannelsGoByTheScenesOwnNames) {
    EXPECT_EQ(packed_output({"inspect", "colors", scene, "--channel", "SEA", "--time", "1"}),
              "SEA#141414202020opacity1.00copiesSKY");
    EXPECT_TRUE(packed_output({"inspect", "colors", folder.path(), "--json"}).ends_with(R"("name":"SEA"}]})"));
    const auto misspelt = run_limn({"inspect", "colors", scene, "--channel", "SKI"});
    EXPECT_EQ(misspelt.status, 2);
    EXPECT_NE(misspelt.err.find("did you mean 'SKY'?"), std::string::npos) << misspelt.err;
}

TEST_F(InspectSceneColors, OneOfSeveralResourcesIsChosenById) {
    EXPECT_EQ(packed_output({"inspect", "colors", scene, "--colors", "NIGHT", "--channel", "1"}),
              "1#010203123opacity1.00");
    const auto misspelt = run_limn({"inspect", "colors", scene, "--colors", "NIHGT"});
    EXPECT_EQ(misspelt.status, 1);
    EXPECT_NE(misspelt.err.find("did you mean 'NIGHT'?"), std::string::npos) << misspelt.err;
}

TEST(Pack, SpritesAndFontsReadBack) {
    const Folder folder;
    const auto atlas = folder / "new/hud.gorilla";
    const auto packed = run_limn({"pack", folder.write("heart.png", Image{{5, 7}, {255, 0, 0}}),
                                  "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf", "--size", "14", "--size", "24",
                                  "--characters", "Ж", "-o", atlas});
    ASSERT_EQ(packed.status, 0) << packed.err;
    const auto table = packed_output({"inspect", "text", atlas, "%:heart%Ж", "--markup", "--font", "24"});
    EXPECT_NE(table.find("5x70spriteheart"), std::string::npos) << table;
    EXPECT_NE(table.find("U+0416"), std::string::npos) << table;
}

TEST(Pack, AnotherExtensionIsWrongUsage) { EXPECT_EQ(run_limn({"pack", "a.png", "-o", "atlas.png"}).status, 2); }

}  // namespace
}  // namespace limn::test
