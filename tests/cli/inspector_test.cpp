#include <algorithm>
#include <csignal>

#include "cli/program.hpp"
#include "support/scenes.hpp"

namespace limn::test {
namespace {

namespace fs = std::filesystem;

constexpr int panel_left = 640 - 364;

struct Inspector : testing::Test {
    Folder folder;
    std::optional<LiveWindow> window;

    void open(const std::string& scene, const std::string& shader, const Arguments& more = {}) {
        folder.write("scene.tml", scene);
        folder.write("a.frag", shader);
        Arguments arguments{folder.path(), "--size", "640x400"};
        arguments.insert(arguments.end(), more.begin(), more.end());
        window.emplace(arguments, Arguments{}, folder.path());
    }
    void key(const std::string& name) { window->xdotool({"key", name}); }
    void point(int x, int y) { window->xdotool({"mousemove", std::to_string(x), std::to_string(y)}); }
    /// From the top left of the panel.
    void click(int x, int y) {
        point(panel_left + x, y);
        window->xdotool({"click", "1"});
    }
    void show_panel() {
        key("F1");
        ASSERT_TRUE(eventually([&] {
            const Image shot = window->screenshot();
            return shot.at(638, 398) != shot.at(2, 398);
        }));
    }
    bool titled(const std::string& part) {
        return eventually([&] { return window->xdotool({"getwindowname", "WINDOW"}).find(part) != std::string::npos; });
    }
    [[nodiscard]] testing::AssertionResult shows(Rgba color) const { return window->shows(2, 397, color); }
};

TEST_F(Inspector, ATypedValueShowsAtOnceAndSaveWritesIt) {
    const auto scene = [](const std::string& g) { return shaded_square("a.frag", "uniform float g = " + g); };
    open(scene("0.0"), fill_with("1, g, 0, 1", "uniform float g;"));
    ASSERT_TRUE(window->shows(638, 2, red));
    show_panel();
    click(240, 193);
    window->xdotool({"key", "1", "Return"});
    EXPECT_TRUE(shows({255, 255, 0}));
    EXPECT_EQ(contents_of(folder / "scene.tml"), scene("0.0"));
    click(28, 144);
    EXPECT_TRUE(window->says("saved"));
    EXPECT_EQ(contents_of(folder / "scene.tml"), scene("1.0"));
}

TEST_F(Inspector, AnEntityIsSwitchedOff) {
    open(shaded_square("a.frag"), fill_with("1, 0, 0, 1"));
    show_panel();
    click(100, 120);
    click(19, 168);
    EXPECT_TRUE(shows(black));
}

TEST_F(Inspector, AnErrorLiesOverTheLastGoodPictureUntilItIsMended) {
    open(shaded_square("a.frag"), fill_with("1, 0, 0, 1"));
    ASSERT_TRUE(window->shows(2, 2, red));
    folder.write("a.frag", fill_with("oops"));
    EXPECT_TRUE(eventually([&] { return window->screenshot().at(2, 2) != red; }));
    EXPECT_TRUE(shows(red));
    folder.write("a.frag", fill_with("0, 1, 0, 1"));
    EXPECT_TRUE(window->shows(2, 2, green));
}

TEST_F(Inspector, AMistakeFarAlongALineIsInView) {
    open(shaded_square("a.frag"), fill_with("0, 0, 1, 1"));
    ASSERT_TRUE(window->shows(2, 2, blue));
    folder.write("a.frag", fill_with(std::string(200, ' ') + "oops"));
    // The line is white, and its underline is all that is red below it.
    EXPECT_TRUE(eventually([&] {
        const auto pixels = window->screenshot().pixels;
        return std::any_of(std::ranges::find(pixels, white), pixels.end(),
                           [](Rgba pixel) { return pixel.r == 255 && pixel.g < 128; });
    }));
}

TEST_F(Inspector, NanAndInfinityAreMarkedInAnEightBitPicture) {
    open(shaded_square("a.frag", "uniform float zero = 0"),
         fill_with("(gl_FragCoord.x < 100.0 ? zero : 1.0) / zero, 0, 0, 1", "uniform float zero;"));
    key("F8");
    EXPECT_TRUE(window->shows(50, 50, {255, 0, 255}));
    EXPECT_TRUE(window->shows(150, 50, {0, 255, 255}));
}

TEST_F(Inspector, WireframeAndNormalsComeAndGo) {
    const std::string mesh =
        "mesh { id = M; scale-for-show-normals = 0.25; vertex-layout { x y z nx ny nz }"
        "triangles { -0.5 -0.5 0 -1 0 0; 0.5 -0.5 0 0 0 1; 0 0.5 0 0 0 1 } }";
    open(scene_of(mesh, "entity { mesh-component { mesh-id = M } }"), "");
    const auto lit_in_column = [&](int x) {
        const Image shot = window->screenshot();
        return shot.at(x, 299) != black || shot.at(x, 300) != black;
    };
    ASSERT_TRUE(window->shows(320, 200, white));
    key("F2");
    EXPECT_TRUE(window->shows(320, 200, black));
    EXPECT_TRUE(lit_in_column(320));
    key("F2");
    key("F3");
    EXPECT_TRUE(eventually([&] { return lit_in_column(90); }));
    EXPECT_FALSE(lit_in_column(70));
    EXPECT_TRUE(window->shows(320, 200, white));
}

TEST_F(Inspector, FeedbackThatWasPausedAndScrubbedIsRenderedAgainFromItsRecording) {
    const auto quad = [](const std::string& id, const std::string& more) {
        return "scene { id = " + id + "; entity {" + more + "texture-component { tex-id-unit-0 = B }" + square + "} }";
    };
    open(tml("resources { framebuffer { id = B; size = 64 64 } shader { id = F; fragment = a.frag;"
             "uniform float t = time; uniform vec2 m = mouse-pos-pixel; uniform sampler2D last = 0 }"
             "mesh { id = SQUARE; vertex-layout { x y s0 t0 } rects { -1 -1 0 0; 1 1 1 1 } } } scenes {" +
             quad("A", "shader-component { shader-id = F }") + quad("S", "") +
             "} rendering { render-pass { framebuffer-id = B; scene-id = A }"
             "render-pass { framebuffer-id = default; scene-id = S } }"),
         "uniform float t; uniform vec2 m; uniform sampler2D last; void main() { vec2 p = gl_FragCoord.xy / 64.0;"
         "gl_FragColor = vec4(fract(texture2D(last, p).rgb + vec3(p * t, m.x / 997.0)), 1); }",
         {"--record", folder / "new/a.replay"});
    const auto pause = [&] {
        EXPECT_TRUE(titled("fps"));
        key("F5");
        EXPECT_TRUE(titled("paused at frame"));
        const auto title = window->xdotool({"getwindowname", "WINDOW"});
        return std::stoi(title.substr(title.rfind("frame") + 5));
    };
    point(100, 100);
    const int first = pause();
    const Image before = window->screenshot();
    window->xdotool({"key", "F7", "F7", "F6", "F6", "F6"});
    ASSERT_TRUE(titled("frame " + std::to_string(first - 1) + " "));
    key("F7");
    ASSERT_TRUE(titled("frame " + std::to_string(first) + " "));
    EXPECT_TRUE(same_picture(window->screenshot(), before));

    point(300, 100);
    key("F5");
    const int last = pause();
    const Image seen = window->screenshot();
    ASSERT_EQ(window->process().stop(SIGTERM).status, 0);
    EXPECT_TRUE(same_picture(
        render(folder.path(), {"--input", folder / "new/a.replay", "--frame", std::to_string(last)}), seen));
}

TEST_F(Inspector, AReplayPlaysAndThenHandsOver) {
    // Red stays once the replay has put the mouse there.
    const auto shader = folder.write(
        "a.frag", fill_with("texture2D(backbuffer, vec2(0)).r > 0.5 || u_mouse.x == 7.0, u_mouse.x == 20.0, 0, 1",
                            "uniform sampler2D backbuffer; uniform vec2 u_mouse;"));
    window.emplace(
        Arguments{shader, "--size", "640x400", "--input", folder.write("a.replay", "5 mouse 7 7\n20 mouse 8 8\n")});
    point(20, 20);
    EXPECT_TRUE(shows({255, 255, 0}));
}

TEST_F(Inspector, AScreenshotHasNoPanelAndOverwritesNothing) {
    const std::string name = folder.path().stem();
    folder.write(name + "-001.png", "mine");
    open(shaded_square("a.frag"), fill_with("0, 0, 1, 1"));
    show_panel();
    key("F12");
    ASSERT_TRUE(window->says("-002.png"));
    EXPECT_EQ(contents_of(folder / (name + "-001.png")), "mine");
    EXPECT_TRUE(same_picture(load_image(folder / (name + "-002.png")), Image{{640, 400}, blue}));
    window->process().stop(SIGTERM);
    EXPECT_FALSE(fs::exists(folder / "imgui.ini"));
}

}  // namespace
}  // namespace limn::test
