#include <filesystem>

#include "program.hpp"

namespace limn::test {
namespace {

namespace fs = std::filesystem;

TEST(New, EachTemplateHasNoFindingAndDrawsItsGoldenFrames) {
    for (const std::string name : {"shader", "scene", "hud", "game"}) {
        const Folder folder;
        const auto made = run_limn({"new", name, folder / "my work"});
        ASSERT_EQ(made.status, 0) << made.err;
        EXPECT_TRUE(holds(made.out, "limn run '" + (folder / "my work").native() + "'"));
        EXPECT_FALSE(fs::exists(folder / "my work/golden"));

        const auto checked = run_limn({"check", folder / "my work"});
        EXPECT_EQ(checked.status, 0) << checked.err;
        EXPECT_EQ(checked.err.find("warning"), std::string::npos) << checked.err;
        const auto tested =
            run_limn({"test", folder / "my work", "--against", source_path("examples/templates") / name});
        EXPECT_EQ(tested.status, 0) << tested.err;
    }
}

TEST(New, WritesNothingIfAnyFileIsInTheWay) {
    const Folder folder;
    const auto mine = folder.write("scene.tml", "mine");
    const auto result = run_limn({"new", "shader", folder.path()});
    EXPECT_EQ(result.status, 1);
    EXPECT_TRUE(holds(result.err, "scene.tml' already exists"));
    EXPECT_EQ(contents_of(mine), "mine");
    EXPECT_FALSE(fs::exists(folder / "image.frag"));
}

TEST(New, TakesBackWhatItWroteWhenAWriteFails) {
    const Folder folder;
    folder.write("graphics", "a file where a folder is needed");
    EXPECT_EQ(run_limn({"new", "game", folder.path()}).status, 1);
    EXPECT_FALSE(fs::exists(folder / "data/maps/meadow.bmap"));
}

TEST(New, AMisspeltTemplateIsMended) {
    const Folder folder;
    const auto result = run_limn({"new", "shadr", folder / "a"});
    EXPECT_EQ(result.status, 2);
    EXPECT_TRUE(holds(result.err, "did you mean 'shader'?"));
}

}  // namespace
}  // namespace limn::test
