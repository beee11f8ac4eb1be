#include "program.hpp"

namespace limn::test {
namespace {

TEST(Lantern, OpensEnlargedAndEscapeSavesTheStory) {
    const Folder saves;
    LiveWindow window{{source_path("examples/lantern"), "--save-dir", saves.path()}, {"ALSOFT_DRIVERS=null"}};
    ASSERT_TRUE(window.shows(2, 2, {0x14, 0x14, 0x2E}));
    EXPECT_EQ(window.screenshot().size, (Size{800, 720}));

    window.xdotool({"windowfocus", "WINDOW", "key", "space"});
    ASSERT_TRUE(eventually([&] { return window.screenshot().at(2, 2) != Rgba{0x14, 0x14, 0x2E}; }));
    window.xdotool({"key", "Escape"});
    const auto finished = window.process().wait();
    EXPECT_EQ(finished.status, 0);
    EXPECT_EQ(finished.err, "");
    EXPECT_NE(contents_of(saves / "save").find("map harbour"), std::string::npos);
}

TEST(Lantern, AMapIsShownWholeHoweverItsNameIsSpelt) {
    const Folder out;
    const auto map = source_path("examples/lantern/data/maps/harbour.bmap");
    ASSERT_EQ(run_limn({"render", map, "-o", out / "plain.png"}).status, 0);
    ASSERT_EQ(run_limn({"render", map, "--set", "map=./harbour", "-o", out / "spelt.png"}).status, 0);
    EXPECT_TRUE(same_picture(load_image(out / "spelt.png"), load_image(out / "plain.png")));
}

}  // namespace
}  // namespace limn::test
