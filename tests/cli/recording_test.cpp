#include <csignal>

#include "cli/program.hpp"
#include "support/scenes.hpp"

namespace limn::test {
namespace {

struct Recording : testing::Test {
    Folder folder;
    std::string shader = folder.write("a.frag", fill_with("1, 0, 0, 1"));
    std::string replay = folder / "a.replay";
};

TEST_F(Recording, NeverReplacesAFileOfAnotherKind) {
    EXPECT_TRUE(ended(run_limn({"run", "--record", shader}), 2, "does not hold a recording"));
    EXPECT_TRUE(ended(run_limn({"test", "--junit", shader, shader}), 2, "does not hold test results"));
    EXPECT_EQ(contents_of(shader), fill_with("1, 0, 0, 1"));
}

TEST_F(Recording, IsWrittenWhenTheTerminalClosesAndReplacesAnEarlierOne) {
    folder.write(replay, "limn-replay 1\n");
    LiveWindow window{{shader, "--record", replay, "--seed", "77"}};
    ASSERT_TRUE(window.shows(2, 2, red));
    EXPECT_TRUE(ended(window.process().stop(SIGHUP), 0));
    EXPECT_TRUE(holds(contents_of(replay), "seed 77"));
}

TEST_F(Recording, ThatCouldNotBeWrittenIsRefusedBeforeTheRun) {
    EXPECT_TRUE(ended(run_limn({"run", shader, "--record", shader + "/a.replay"}), 2, "cannot write"));
}

TEST_F(Recording, IsWrittenWhenTheDisplayGoesAway) {
    LiveWindow window{{shader, "--record", replay}};
    ASSERT_TRUE(window.shows(2, 2, red));
    window.server().stop();
    EXPECT_TRUE(ended(window.process().wait(), 1, "the display has gone"));
    EXPECT_TRUE(holds(contents_of(replay), "limn-replay"));
}

TEST_F(Recording, KeepsTimeWhileAStillPictureWaitsForInput) {
    LiveWindow window{{shader, "--record", replay, "--size", "64x64"}};
    EXPECT_TRUE(eventually([&] { return bool{holds(window.xdotool({"getwindowname", "WINDOW"}), "fps")}; }));
}

}  // namespace
}  // namespace limn::test
