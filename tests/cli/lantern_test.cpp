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

}  // namespace
}  // namespace limn::test
