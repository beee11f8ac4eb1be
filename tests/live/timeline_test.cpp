#include "live/timeline.hpp"

#include "live/pace.hpp"
#include "support/scenes.hpp"

namespace limn::live {
namespace {

using namespace std::chrono_literals;
using namespace test;

constexpr Size size{160, 144};

Controls holding(std::string_view key) {
    Controls controls;
    controls.keys.set(static_cast<std::size_t>(*key_named(key)));
    return controls;
}

Effects go_to(Timeline& timeline, std::int64_t frame) {
    timeline.go_to(frame);
    while (!timeline.catch_up(10ms)) {
    }
    return timeline.arrive({}, size);
}

/// Leaves the title, and walks in frames of uneven length.
void walk(Timeline& timeline, std::string_view key, int frames) {
    for (int i = 0; i < frames; ++i)
        timeline.play(i == 3 ? holding("Space") : i > 8 ? holding(key) : Controls{}, size, (1 + i % 3) / 70.0);
}

TEST(Timeline, GoingBackShowsTheSameFrameAndTheRecordingReproducesABranch) {
    const Folder folder;
    const auto game = source_path("examples/templates/game");
    Player player{game, {.seed = 7}};
    ASSERT_FALSE(has_errors(player.load()));
    Timeline timeline{player.engine(), 60};
    walk(timeline, "Right", 40);
    const Image midway = player.capture();
    walk(timeline, "Down", 40);
    ASSERT_NE(player.capture(), midway);

    EXPECT_TRUE(go_to(timeline, 39).sounds.empty());
    EXPECT_TRUE(same_picture(player.capture(), midway));
    timeline.toggle_pause();
    timeline.speed = 1.7F;
    walk(timeline, "Left", 20);
    EXPECT_EQ(timeline.frames(), 60);

    Player again{game, {.replay = folder.write("a.replay", to_text(timeline.recording()))}};
    ASSERT_FALSE(has_errors(again.load()));
    again.seek(59);
    EXPECT_TRUE(same_picture(again.capture(), player.capture()));
}

TEST(Timeline, AReplayWritesNoSaveAndDoesNotQuit) {
    const Folder folder;
    const auto replay = folder.write("a.replay", "3 down Space\n4 up Space\n30 down Escape\n31 up Escape\n");
    Player player{source_path("examples/lantern"), {.replay = replay, .save_folder = folder / "saves"}};
    ASSERT_FALSE(has_errors(player.load()));
    Timeline timeline{player.engine(), 60};
    std::size_t asked = 0;
    while (timeline.replaying()) {
        const Effects effects = timeline.play({}, size, 1 / 60.0);
        asked += effects.saves.size();
        EXPECT_FALSE(effects.quit);
    }
    go_to(timeline, 31);
    EXPECT_GT(asked, 0U);
    EXPECT_FALSE(std::filesystem::exists(folder / "saves"));
}

TEST(Timeline, GoingBackSavesTheLatestFrameAndNoEarlierOne) {
    const Folder saves;
    Player player{source_path("examples/templates/game"), {.save_folder = saves.path()}};
    ASSERT_FALSE(has_errors(player.load()));
    Timeline timeline{player.engine(), 60};
    walk(timeline, "Right", 40);
    const std::string latest = player.quit().saves.at(0).text;
    std::filesystem::remove(saves / "save");
    for (const int frame : {20, 12}) {
        go_to(timeline, frame);
        EXPECT_EQ(contents_of(saves / "save"), latest) << frame;
    }
}

TEST(Timeline, GoingBackAfterAnEditKeepsTheProgressMadeBeforeIt) {
    const Folder folder;
    std::filesystem::copy(source_path("examples/templates/game"), folder.path(),
                          std::filesystem::copy_options::recursive);
    Player player{folder.path()};
    ASSERT_FALSE(has_errors(player.load()));
    Timeline timeline{player.engine(), 60};
    walk(timeline, "Right", 20);
    folder.write("world.tml", contents_of(folder / "world.tml") + "speed = 1\n");
    ASSERT_FALSE(has_errors(player.load()));
    timeline.keep_progress();
    walk(timeline, "Down", 3);
    const auto before = player.quit().saves.at(0).text;
    go_to(timeline, 5);
    go_to(timeline, 22);
    EXPECT_EQ(player.quit().saves.at(0).text, before);
}

TEST(Timeline, AGameThatIsRemovedWhilePausedSaves) {
    const Folder folder;
    const auto game = "world { id = G; folder = \"" + source_path("examples/templates/game").native() + "\" }";
    Player player{folder.write("scene.tml", scene_of(game, "entity { world-component { world-id = G } }")),
                  {.save_folder = folder / "saves"}};
    ASSERT_FALSE(has_errors(player.load()));
    Timeline timeline{player.engine(), 60};
    walk(timeline, "Right", 40);
    timeline.toggle_pause();
    timeline.repeat(size);
    folder.write("scene.tml", scene_of("", "entity"));
    ASSERT_FALSE(has_errors(player.load()));
    EXPECT_TRUE(std::filesystem::exists(folder / "saves/save"));
}

TEST(Timeline, AnEditToAPausedFrameOfFeedbackShowsThatFrame) {
    const Folder folder;
    const auto counter = [&](const std::string& green) {
        return folder.write("a.frag", fill_with("texture2D(backbuffer, vec2(0.5)).r + u_delta, " + green + ", 0, 1",
                                                "uniform sampler2D backbuffer; uniform float u_delta;"));
    };
    Player player{counter("0")};
    ASSERT_FALSE(has_errors(player.load()));
    Timeline timeline{player.engine(), 5};
    for (int i = 0; i < 2; ++i) timeline.play({}, size, 0.2);
    go_to(timeline, 2);
    EXPECT_EQ(player.capture().at(0, 0), (Rgba{102, 0, 0}));

    counter("1");
    ASSERT_FALSE(has_errors(player.load()));
    timeline.repeat(size);
    timeline.redraw();
    EXPECT_EQ(player.capture().at(0, 0), (Rgba{102, 255, 0}));
    go_to(timeline, 3);
    EXPECT_EQ(player.capture().at(0, 0), (Rgba{153, 255, 0}));
    timeline.toggle_pause();
    timeline.play({}, size, 0.2);
    EXPECT_EQ(player.capture().at(0, 0), (Rgba{204, 255, 0}));
}

TEST(Pace, FramesAddUpToTheClockButAStallIsCutShort) {
    Pace pace;
    auto now = Clock::now();
    double total = 0;
    for (int i = 0; i < 100; ++i) total += pace.next(now += 25ms, 1 / 60.0, 0.1);
    EXPECT_NEAR(total, 2.5, 0.04);
    EXPECT_LT(pace.next(now += 60s, 1 / 60.0, 0.1), 0.12);
    pace.rest();
    EXPECT_EQ(pace.next(now += 60s, 1 / 60.0, 0.1), 1 / 60.0);
}

}  // namespace
}  // namespace limn::live
