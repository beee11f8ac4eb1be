#include "import/opening.hpp"
#include "support/scenes.hpp"

namespace limn::import {
namespace {

const std::string red_scene = test::scene_of("", "entity", "clear-color = red");

TEST_F(Opening, AFolderItsSceneFileAndASelectionOfItAreOneProject) {
    ASSERT_EQ(open("scenes/my scene/scene.tml", red_scene), "");
    const scene::Project wanted = project;
    const auto selection = folder.write("scenes/selection.tml", "scene-name = \"my scene\"\n");
    for (const auto& path : {folder / "scenes/my scene", folder / "scenes\\my scene", selection, folder.path()}) {
        EXPECT_EQ(open(path), "") << path;
        EXPECT_TRUE(project == wanted) << path;
    }
}

TEST_F(Opening, ASelectionThatLeadsNowhereIsBlamedAndItsTargetWatched) {
    EXPECT_EQ(open("selection.tml", "\nscene = a\n"), "missing-key@2:1");
    EXPECT_EQ(open("selection.tml", "scene-name = a\n"), "missing-file@1:14");
    EXPECT_TRUE(watches("a/scene.tml"));
}

TEST_F(Opening, AGameIsOpenedByItsFolderOrItsSettingsAndAMapWhole) {
    const auto game = test::source_path("examples/templates/game");
    for (const auto& path : {game, game / "world.tml"}) {
        ASSERT_EQ(open(path), "");
        EXPECT_FALSE(project.worlds.at(0).whole_map);
        EXPECT_EQ(project.natural_size, (Size{160, 144}));
    }
    ASSERT_EQ(open(game / "data/maps/meadow.bmap"), "");
    EXPECT_TRUE(project.worlds.at(0).whole_map);
}

TEST_F(Opening, ASceneFileWinsOverTheGameThatItShows) {
    folder.write("world.tml", "");
    folder.write("scene.tml", red_scene);
    EXPECT_EQ(open(folder.path()), "");
    EXPECT_TRUE(project.worlds.empty());
}

TEST_F(Opening, JsonIsASpriteSheetOrAShaderByWhatItHolds) {
    folder.write("a.png", Image{{2, 2}});
    EXPECT_EQ(open("a.json", R"({"frames": {"a": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}},
                                 "meta": {"image": "a.png"}})"),
              "");
    EXPECT_FALSE(project.atlases.empty());
    EXPECT_EQ(open("a.json", R"({"name": "other"})"), "unknown-format@1:1");
}

TEST_F(Opening, AnUnknownOrMissingFileIsSaidToBeSo) {
    EXPECT_EQ(open("notes.txt", "hello"), "unknown-format@0:0");
    ASSERT_EQ(open(folder / "note.txt"), "missing-file@0:0");
    EXPECT_EQ(problems[0].help, "did you mean 'notes.txt'?");
}

}  // namespace
}  // namespace limn::import
