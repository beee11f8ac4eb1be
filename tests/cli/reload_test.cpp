#include <csignal>
#include <fstream>

#include "cli/program.hpp"
#include "core/image_file.hpp"
#include "support/scenes.hpp"

namespace limn::test {
namespace {

namespace fs = std::filesystem;

struct Reload : testing::Test {
    Folder folder;

    [[nodiscard]] Arguments arguments() const { return {folder.path(), "--size", "400x300"}; }
    /// Low down, clear of any message drawn over the picture.
    static testing::AssertionResult shows(const LiveWindow& window, Rgba color) { return window.shows(2, 297, color); }
};

TEST_F(Reload, EveryWayOfSavingChangesThePicture) {
    folder.write("scene.tml", shaded_square("shaders/a.frag"));
    const auto file = folder.write("shaders/a.frag", fill_with("1, 0, 0, 1"));
    LiveWindow window{arguments()};
    ASSERT_TRUE(shows(window, red));

    folder.write(file, fill_with("0, 1, 0, 1"));
    EXPECT_TRUE(shows(window, green)) << "in place";
    fs::rename(folder.write("elsewhere", fill_with("0, 0, 1, 1")), file);
    EXPECT_TRUE(shows(window, blue)) << "by rename";
    fs::remove(file);
    folder.write(file, fill_with("1, 0, 0, 1"));
    EXPECT_TRUE(shows(window, red)) << "by delete and create";
    folder.write(file, fill_with("0, 0, 1, 1"));
    folder.write(file, fill_with("0, 1, 0, 1"));
    EXPECT_TRUE(shows(window, green)) << "twice at once";
    fs::remove_all(folder / "shaders");
    EXPECT_TRUE(window.says("last good"));
    folder.write(file, fill_with("1, 1, 1, 1"));
    EXPECT_TRUE(shows(window, white)) << "with its folder";
    EXPECT_EQ(window.process().stop(SIGTERM).status, 0);
}

TEST_F(Reload, AHalfWrittenImageKeepsTheLastGoodOne) {
    folder.write("scene.tml", scene_of("texture { id = T; filename = a.png }",
                                       "entity { texture-component { tex-id-unit-0 = T }" + square + "}"));
    folder.write("a.png", Image{{9, 9}, red});
    LiveWindow window{arguments()};
    ASSERT_TRUE(shows(window, red));

    const auto png = encode_png(Image{{9, 9}, green}, Channels::rgb);
    folder.write("a.png", png.substr(0, png.size() / 2));
    EXPECT_TRUE(window.says("scene.tml:4:14: error: cannot read"));
    EXPECT_TRUE(shows(window, red));
    std::ofstream{folder / "a.png", std::ios::app} << png.substr(png.size() / 2);
    EXPECT_TRUE(shows(window, green));
}

TEST_F(Reload, AProjectBrokenAtStartOpensAndWaitsForTheMend) {
    folder.write("scene.tml", "scenes = \"");
    LiveWindow window{arguments()};
    EXPECT_TRUE(window.says("waiting for"));
    folder.write("scene.tml", shaded_square("new.frag"));
    EXPECT_TRUE(window.says("new.frag"));
    folder.write("new.frag", fill_with("0, 1, 0, 1"));
    EXPECT_TRUE(shows(window, green));
}

TEST_F(Reload, TimeCarriesOn) {
    const auto scene = shaded_square("a.frag", "uniform float t = time");
    folder.write("scene.tml", scene);
    folder.write("a.frag", fill_with("t > 1.0, 0, 0, 1", "uniform float t;"));
    LiveWindow window{arguments()};
    ASSERT_TRUE(shows(window, red));
    folder.write("a.frag", fill_with("0, t > 1.0, t <= 1.0, 1", "uniform float t;"));
    folder.write("scene.tml", "# saved\n" + scene);
    Rgba first = red;
    EXPECT_TRUE(eventually([&] { return (first = window.screenshot().at(2, 297)) != red; }));
    EXPECT_EQ(first, green);
}

TEST_F(Reload, ThePictureFollowsTheWindowsSizeAndTheMouseAndSurvivesHiding) {
    folder.write(
        "scene.tml",
        shaded_square("a.frag", "uniform vec2 size = viewport-size-pixel; uniform vec2 mouse = mouse-pos-pixel"));
    folder.write("a.frag",
                 fill_with("size == vec2(500, 320), mouse == vec2(30, 299), 0, 1", "uniform vec2 size, mouse;"));
    LiveWindow window{arguments()};
    window.xdotool({"windowsize", "WINDOW", "500", "320"});
    EXPECT_TRUE(window.shows(499, 319, red));
    window.xdotool({"mousemove", "--window", "WINDOW", "30", "20"});
    EXPECT_TRUE(window.shows(499, 319, {255, 255, 0}));

    window.xdotool({"windowunmap", "--sync", "WINDOW"});
    folder.write("a.frag", fill_with("0, 0, 1, 1"));
    window.xdotool({"windowmap", "--sync", "WINDOW"});
    EXPECT_TRUE(window.shows(499, 319, blue));
}

TEST(Window, StartsNoSessionBus) {
    const Folder folder;
    folder.write("a.frag", fill_with("1, 0, 0, 1"));
    fs::permissions(folder.write("dbus-launch", "#!/bin/sh\ntouch \"$0.ran\"\n"), fs::perms::owner_all);
    const LiveWindow window{{folder / "a.frag"}, {"PATH=" + folder.path().native() + ":/usr/bin"}};
    ASSERT_TRUE(window.shows(2, 2, red));
    EXPECT_FALSE(fs::exists(folder / "dbus-launch.ran"));
}

TEST(Window, ASceneThatCountsItsOwnPixelsIsNotEnlarged) {
    const Folder project;
    project.write("scene.tml", tml("context { size = 320 200 }") + scene_of("", "entity {" + square + "}"));
    const LiveWindow window{{project.path()}};
    ASSERT_TRUE(window.shows(2, 2, white));
    EXPECT_EQ(window.screenshot().size, (Size{320, 200}));
}

}  // namespace
}  // namespace limn::test
