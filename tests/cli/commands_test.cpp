#include "cli/program.hpp"
#include "support/scenes.hpp"

namespace limn::test {
namespace {

struct Commands : testing::Test {
    Folder folder;
};

TEST_F(Commands, RenderTakesSizeTimeMouseAndSettings) {
    folder.write("a.frag", fill_with("t / 2.0, m.x, c.b, 1", "uniform float t; uniform vec2 m; uniform vec3 c;"));
    folder.write(
        "scene.tml",
        shaded_square("a.frag", "uniform float t = time; uniform vec2 m = mouse-pos-factor; uniform vec3 c = 0 0 0"));
    EXPECT_EQ(
        render(folder.path(), {"--size", "5x3", "--fps", "10", "--time", "0.42", "--mouse", "2,0", "--set", "c=0,0,1"}),
        Image({5, 3}, {51, 102, 255}));
}

TEST_F(Commands, RenderWritesNothingAfterAnErrorOrWithoutTrust) {
    const auto scripted = source_path("tests/scenes/logic-script");
    const auto refused = run_limn({"render", scripted, "-o", folder / "a.png"});
    EXPECT_EQ(refused.status, 1);
    EXPECT_TRUE(holds(refused.err, "--trust"));
    EXPECT_EQ(run_limn({"render", scripted, "--trust", "--set", "nothing=1", "-o", folder / "a.png"}).status, 1);
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST_F(Commands, WrongUsageExitsWith2) {
    const std::string scene = source_path("examples/orbits");
    for (const Arguments& wrong : {Arguments{"render", scene},
                                   {"rendr", scene},
                                   {"bench", scene, "--size", "0x9"},
                                   {"bench", scene, "--frame", "1", "--time", "1"},
                                   {"bench", scene, "--date", "2023-02-29"},
                                   {"check"}})
        EXPECT_EQ(run_limn(wrong).status, 2) << wrong.back();
}

TEST_F(Commands, CheckFindsShaderErrorsWithNoDriverAndListsThemAsJson) {
    folder.write("a.frag", "void main() {\n    gl_FragColor = colour;\n}");
    folder.write("scene.tml", shaded_square("a.frag"));
    const Arguments no_driver{"__EGL_VENDOR_LIBRARY_FILENAMES=/nonexistent"};
    const auto done = run_limn({"check", folder.path(), source_path("examples/orbits"), "--json"}, no_driver);
    EXPECT_EQ(done.status, 1);
    EXPECT_TRUE(holds(done.out, "a.frag\",\n    \"line\": 2,\n    \"column\": 20,")) << done.out;

    const auto drawn = run_limn({"render", source_path("examples/orbits"), "-o", folder / "a.png"}, no_driver);
    EXPECT_EQ(drawn.status, 1);
    EXPECT_TRUE(holds(drawn.err, "no EGL driver"));
}

TEST_F(Commands, ADriverThatRefusesLimnsOwnShaderGivesAnErrorAndNoPicture) {
    folder.write("scene.tml", scene_of("", "entity { text-component { text = hello } }"));
    const auto done = run_limn({"render", folder.path(), "--no-batch", "-o", folder / "a.png"},
                               {"MESA_GL_VERSION_OVERRIDE=3.3COMPAT", "MESA_GLSL_VERSION_OVERRIDE=130"});
    if (done.status == 0 && std::ranges::count(load_image(folder / "a.png").pixels, white) > 0)
        GTEST_SKIP() << "only Mesa can be made to refuse";
    EXPECT_TRUE(ended(done, 1, "refused one of limn's own shaders"));
    EXPECT_FALSE(std::filesystem::exists(folder / "a.png"));
}

TEST_F(Commands, CheckPassesEveryReferenceScene) {
    Arguments all{"check", "--trust"};
    for (const auto& entry : std::filesystem::directory_iterator{source_path("tests/scenes")})
        if (entry.is_directory()) all.push_back(entry.path());
    const auto done = run_limn(all);
    EXPECT_EQ(done.status, 0) << done.err;
}

TEST_F(Commands, BenchCountsDrawCalls) {
    const auto calls = [](const char* option) {
        return run_limn({"bench", source_path("examples/orbits"), "--size", "8x8", "--count", "2", "--json", option})
            .out;
    };
    EXPECT_TRUE(holds(calls("--trust"), "\"draw_calls\": 2,"));
    EXPECT_TRUE(holds(calls("--no-batch"), "\"draw_calls\": 49,"));
}

TEST_F(Commands, WithNoDisplayTheExampleIsDrawnToAFileThatIsNamed) {
    const auto done = Process{{"env", "-C", folder.path(), limn_path()}}.wait();
    EXPECT_EQ(done.status, 0) << done.err;
    EXPECT_TRUE(holds(done.out, (folder / "limn-example.png").native()));
    EXPECT_EQ(load_image(folder / "limn-example.png").size, (Size{1280, 720}));
}

}  // namespace
}  // namespace limn::test
