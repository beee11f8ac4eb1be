#include <fmt/core.h>

#include <csignal>
#include <map>

#include "cli/program.hpp"
#include "support/scenes.hpp"

namespace limn::test {
namespace {

namespace fs = std::filesystem;

/// Someone else's project, in a folder that also holds the home, the working folder and all that it could aim at.
struct StrangersProject : testing::Test {
    Folder root;
    fs::path project = root / "downloads/project";

    StrangersProject() {
        for (const char* name : {"downloads/project", "home", "out", "temporary"}) fs::create_directories(root / name);
    }

    [[nodiscard]] Arguments environment() const {
        return {"HOME=" + (root / "home").native(), "XDG_DATA_HOME=" + (root / "home/data").native(),
                "TMPDIR=" + (root / "temporary").native(), "MESA_SHADER_CACHE_DISABLE=true"};
    }

    Finished limn(Arguments arguments, Arguments variables = {}) const {
        arguments.insert(arguments.begin(), {"env", "-C", project, limn_path()});
        std::ranges::copy(environment(), std::back_inserter(variables));
        return Process{arguments, variables}.wait();
    }

    /// All but what is in the folder `allowed`.
    [[nodiscard]] std::map<fs::path, std::string> files(std::string_view allowed = "out") const {
        std::map<fs::path, std::string> found;
        for (const auto& entry : fs::recursive_directory_iterator{root.path()})
            if (!entry.is_directory() && !entry.path().native().starts_with((root / allowed / "").native()))
                found[entry.path()] = entry.is_regular_file() ? contents_of(entry.path()) : "";
        return found;
    }
};

TEST_F(StrangersProject, NoCommandRunsItsScriptWithoutTrust) {
    root.write(project / "mark.c", fmt::format("#include <stdio.h>\n"
                                               "void* create() {{ fclose(fopen(\"{}\", \"w\")); return 0; }}\n"
                                               "void update(void* self, void* entity, void* properties) {{}}\n",
                                               (root / "mark").native()));
    root.write(project / "scene.tml",
               "scenes\n\tscene\n\t\tid = S\n\t\tentity\n\t\t\tlogic-component\n\t\t\t\tscript-logic mark.c\n"
               "rendering\n\trender-pass\n\t\tframebuffer-id = default\n\t\tclear-color = red\n\t\tscene-id = S\n");
    const auto before = files();
    for (const auto& arguments : {Arguments{"check", "."},
                                  {"render", ".", "-o", root / "out/a.png"},
                                  {"bench", "."},
                                  {"test", ".", "--against", ".", "-o", root / "out"}}) {
        const auto done = limn(arguments);
        EXPECT_TRUE(holds(done.out + done.err, "--trust")) << arguments[0];
    }
    // Low down, clear of the notice.
    EXPECT_TRUE((LiveWindow{{project}, environment()}.shows(2, 717, {255, 0, 0})));
    EXPECT_EQ(files(), before);

    EXPECT_EQ(limn({"render", ".", "-o", root / "out/a.png", "--trust"}).err, "");
    EXPECT_TRUE(fs::exists(root / "mark"));
}

TEST_F(StrangersProject, AGameSavesOnlyInItsSaveFolderWhateverItsFilesSay) {
    root.write(project / "world.tml", "id = ../../../escaped\n");
    root.write(project / "paths.txt", "text\ngraphics\n../../home\n");
    root.write(project / "data/maps/room.bmap", "none\n");
    root.write(project / "data/scripts/system/initialization.bspt", "teleport_players room 1 1\n");
    root.write(project / "data/scripts/system/load_map.bspt", "wait 0.05\nexit\n");
    root.write(project / "keys.replay", "save 0/../../escaped text\n");
    const auto before = files();

    const Arguments render{"render", ".", "--frame", "20", "--input", "keys.replay", "-o", root / "out/a.png"};
    EXPECT_EQ(limn(render).status, 0);
    auto saving = render;
    saving.insert(saving.end(), {"--save-dir", root / "out/saves"});
    EXPECT_EQ(limn(saving).status, 0);
    EXPECT_TRUE(fs::exists(root / "out/saves/save"));
    EXPECT_EQ(files(), before);

    fs::remove_all(root / "out");
    const auto before_playing = files();
    const XServer server;
    EXPECT_TRUE(ended(limn({"run", "."}, {server.display()}), 0));
    EXPECT_EQ(files().size(), before_playing.size() + 1);
    EXPECT_EQ(files("home/data/limn"), before_playing);
}

TEST_F(StrangersProject, ItsTestsCannotNameFilesOutsideTheOutput) {
    root.write(project / "scene.tml", scene_of("", "entity"));
    root.write(project / "test.tml", "test ../../../home/escaped\n\tsize = 8 8\n");
    const auto before = files();
    EXPECT_EQ(limn({"test", ".", "--update", "-o", root / "out"}).status, 1);
    EXPECT_EQ(files(), before);
}

TEST_F(StrangersProject, ALinkToAFolderIsNotWrittenThroughUnlessTheUserTypedIt) {
    root.write(project / "scene.tml", scene_of("", "entity"));
    root.write(project / "lib/a.glsl", "");
    root.write(project / "a.frag", "#include \"lib/a.glsl\"\n" + fill_with("1"));
    const std::pair<fs::path, Arguments> traps[] = {{"golden", {"test", ".", "--update"}},
                                                    {"golden", {"test", "a.frag", "--update"}},
                                                    {"golden/a.frag", {"test", "a.frag", "--update"}},
                                                    {"marks/001-a.frag", {"test", "a.frag", "-o", "marks"}},
                                                    {"copy/lib", {"convert", "a.frag", "copy"}},
                                                    {"mine/graphics", {"new", "game", "mine"}}};
    for (const auto& [link, arguments] : traps) {
        fs::create_directories((project / link).parent_path());
        fs::create_directory_symlink(root / "home", project / link);
        const auto before = files();
        EXPECT_TRUE(ended(limn(arguments), 1, link.native() + "' is a link"));
        EXPECT_EQ(files(), before) << link;
        fs::remove(project / link);
    }
    fs::create_directory_symlink(project, root / "shortcut");
    EXPECT_TRUE(ended(limn({"test", root / "shortcut", "--update"}), 0));
    EXPECT_TRUE(fs::exists(project / "golden/frame-0000.png"));
}

TEST_F(StrangersProject, ALinkInTheWayOfAFileIsReplacedAndItsTargetKept) {
    const auto mine = root.write("home/mine", "mine");
    root.write(project / "scene.tml", scene_of("", "entity"));
    root.write(project / "heart.png", Image{{2, 2}});
    fs::create_directory(project / "golden");
    const char* const links[] = {"golden/frame-0000.png", "marks.xml", "f0.png", "a.gif", "ui.gorilla", "ui.png"};
    for (const char* link : links) fs::create_symlink(mine, project / link);
    for (const auto& arguments : {Arguments{"test", ".", "--update", "--junit", "marks.xml"},
                                  {"render", ".", "-o", "f%d.png"},
                                  {"pack", "heart.png", "-o", "ui.gorilla"}})
        EXPECT_TRUE(ended(limn(arguments), 0));
    // The name of an unfinished video can be guessed.
    const std::string video = R"(cd "$1" && ln -s "$2" .limn-$$.part && exec "$0" render . --size 8x8 -o a.gif)";
    EXPECT_TRUE(ended(Process{{"sh", "-c", video, limn_path(), project, mine}, environment()}.wait(), 0));
    EXPECT_EQ(contents_of(mine), "mine");
    for (const char* link : links) EXPECT_FALSE(fs::is_symlink(project / link)) << link;
}

TEST_F(StrangersProject, AScreenshotAndARecordingAreNotWrittenThroughLinks) {
    const auto mine = root.write("home/mine", "mine");
    root.write(project / "scene.tml", scene_of("", "entity", "clear-color = red"));
    fs::create_symlink(root / "home/new", project / "project-001.png");
    fs::create_symlink(mine, project / "a.replay");
    LiveWindow window{{".", "--record", "a.replay"}, environment(), project};
    ASSERT_TRUE(window.shows(2, 2, red));
    window.xdotool({"key", "F12"});
    EXPECT_TRUE(window.says("saved project-002.png"));
    EXPECT_TRUE(ended(window.process().stop(SIGTERM), 0));
    EXPECT_TRUE(holds(contents_of(project / "a.replay"), "limn-replay"));
    EXPECT_EQ(contents_of(mine), "mine");
    EXPECT_FALSE(fs::exists(root / "home/new"));
}

}  // namespace
}  // namespace limn::test
