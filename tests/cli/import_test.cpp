#include <fmt/core.h>

#include "cli/program.hpp"
#include "support/scenes.hpp"

namespace limn::test {
namespace {

namespace fs = std::filesystem;

std::string input(int channel, std::string_view kind, std::string_view id, std::string_view path = "",
                  bool flip = true) {
    return fmt::format(R"({{"channel": {}, "ctype": "{}", "id": {}, "src": "{}",
"sampler": {{"filter": "nearest", "wrap": "clamp", "vflip": "{}"}}}})",
                       channel, kind, id, path, flip);
}

std::string pass(std::string_view type, std::string_view output, std::string_view code, std::string_view inputs = "") {
    return fmt::format(R"({{"type": "{}", "outputs": [{{"id": {}}}], "inputs": [{}], "code": "{}"}})", type, output,
                       inputs, code);
}

std::string main_image(std::string_view color) {
    return fmt::format("void mainImage(out vec4 o, vec2 p) {{ vec2 uv = p / iResolution.xy;\\no += {}; }}", color);
}

std::string toy(std::string_view passes) { return fmt::format(R"({{"Shader": {{"renderpass": [{}]}}}})", passes); }

class ImportTest : public testing::Test {
protected:
    /// The picture of a file, which must give no warning, and be the picture of its conversion too.
    Image picture(const fs::path& file, const Arguments& settings = {}, Arguments moment = {}) {
        const auto converted = folder_ / fmt::format("converted/{}", ++conversions_);
        Arguments command{"convert", file, converted};
        command.insert(command.end(), settings.begin(), settings.end());
        const auto finished = run_limn(command);
        EXPECT_EQ(finished.status, 0) << finished.err;
        EXPECT_EQ(finished.err.find("warning"), std::string::npos) << finished.err;

        moment.insert(moment.end(), {"--size", "16x16"});
        const Image from_project = render(converted, moment);
        moment.insert(moment.end(), settings.begin(), settings.end());
        Image from_file = render(file, moment);
        EXPECT_TRUE(same_picture(from_project, from_file));
        return from_file;
    }

    testing::AssertionResult refuses(const fs::path& file, std::string_view words) const {
        return ended(run_limn({"render", file, "-o", folder_ / "out.png"}), 1, words);
    }

    Folder folder_;
    int conversions_ = 0;
};

TEST_F(ImportTest, ABareShaderGetsItsPictureItsSizeAndItsIncludes) {
    folder_.write("lib/pick.glsl", "uniform sampler2D u_tex0;\n#include <deep.glsl>\n");
    folder_.write("far/deep.glsl", "uniform vec2 u_tex0Resolution; uniform float gain;\n");
    const auto file = folder_.write("my art/a b.FRAG", R"(#include "../lib/pick.glsl"
varying vec2 v_texcoord;
void main() { gl_FragColor = texture2D(u_tex0, v_texcoord) * u_tex0Resolution.x * gain * SHARE; })");
    const auto photo = folder_.write("photo.png", red_above_blue());
    EXPECT_TRUE(same_picture(picture(file, {"--set", "u_tex0=" + photo.native(), "--set", "gain=0.125", "-D",
                                            "SHARE=0.5", "-I", folder_ / "far"}),
                             red_above_blue()));
}

TEST_F(ImportTest, BuffersRunBeforeDoubleBuffersAndTakeTheirSizeFromAComment) {
    const auto file = folder_.write("a.frag", R"(uniform vec2 u_resolution;
uniform sampler2D u_buffer0; // 4x2
uniform sampler2D u_doubleBuffer0;
void main() {
#if defined(DOUBLE_BUFFER_0)
    gl_FragColor = texture2D(u_doubleBuffer0, vec2(0.5)) + texture2D(u_buffer0, vec2(0.5));
#elif defined(BUFFER_0)
    gl_FragColor = vec4(u_resolution, 0, 0);
#else
    gl_FragColor = vec4(texture2D(u_doubleBuffer0, vec2(0.5)).rgb / 255.0, 1);
#endif
})");
    EXPECT_EQ(picture(file, {}, {"--frame", "9"}).at(3, 3), (Rgba{40, 20, 0}));
}

TEST_F(ImportTest, ASandboxShaderHasItsBackbufferMouseAndSurface) {
    const auto file = folder_.write("a.glsl", R"(precision mediump float;
uniform sampler2D backbuffer; uniform vec2 mouse, surfaceSize; varying vec2 surfacePosition;
void main() { gl_FragColor = vec4(texture2D(backbuffer, vec2(0.5)).r + 0.2, mouse.x * 0.8,
    step(0.0, surfacePosition.y) * surfaceSize.x, 1); })");
    const Image got = picture(file, {}, {"--frame", "2", "--mouse", "4,0"});
    EXPECT_EQ(got.at(0, 7), (Rgba{153, 51, 255}));
    EXPECT_EQ(got.at(0, 8), (Rgba{153, 51, 0}));
}

TEST_F(ImportTest, ABareMainImageHasShadertoysUniformsAndAssertions) {
    const auto file = folder_.write("a.glsl", R"(void mainImage(out vec4 o, vec2 p) {
    st_assert(p.x < iResolution.x / 2., 1); o.r += iTime * .4; o.b = float(iFrame) / 255.; })");
    const Image got = picture(file, {}, {"--frame", "30"});
    EXPECT_EQ(got.at(7, 0), (Rgba{51, 0, 30}));
    EXPECT_EQ(got.at(8, 0), green);
}

TEST_F(ImportTest, ShadertoyBuffersRunInFileOrderInEachFormOfExport) {
    const auto passes = [](std::string_view a, std::string_view b) {
        return pass("image", "37", main_image("vec4(AT(iChannel0), AT(iChannel1), iChannelResolution[1].x, 0) / 255."),
                    input(0, "buffer", a) + "," + input(1, "buffer", b)) +
               "," + pass("buffer", b, main_image("AT(iChannel2) * 10."), input(2, "buffer", a)) + "," +
               pass("buffer", a, main_image("AT(iChannel0) + 1."), input(0, "buffer", a)) + "," +
               pass("common", "0", "#define AT(c) texelFetch(c, ivec2(0), 0).x");
    };
    const auto site = fmt::format(R"({{"renderpass": [{}]}})", passes(R"("4dXGR8")", R"("XsXGR8")"));
    for (const auto& json : {toy(passes("257", "258")), site, "[" + site + "]", R"({"shaders": [)" + site + "]}"})
        EXPECT_EQ(picture(folder_.write("a.json", json), {}, {"--frame", "4"}).at(0, 0), (Rgba{5, 40, 16}));
}

TEST_F(ImportTest, ACubePassStoresEachDirectionWhereASamplerFindsIt) {
    const auto file = folder_.write(
        "a.json",
        toy(pass("cubemap", "41", "void mainCubemap(out vec4 o, vec2 p, vec3 from, vec3 d) { o = d.xyzz; }") + "," +
            pass("image", "37",
                 "void mainImage(out vec4 o, vec2 p) { vec3 d = normalize(sin(p.x * vec3(1, 2, 3) + p.y * vec3(5, 3, "
                 "7))); o.g = float(distance(texture(iChannel0, d).xyz, d) < .01); }",
                 input(0, "cubemap", "41"))));
    EXPECT_TRUE(same_picture(picture(file), Image{{16, 16}, green}));
}

TEST_F(ImportTest, ShadertoyMediaComesFromALocalFolder) {
    const auto showing = [&](bool flip) {
        return folder_.write("a.json", toy(pass("image", "37", main_image("texture(iChannel1, uv)"),
                                                input(1, "texture", "5", "/media/a/0abc.png", flip))));
    };
    EXPECT_TRUE(refuses(showing(true), (folder_ / "media/0abc.png").native()));
    folder_.write("media/0abc.png", red_above_blue());
    EXPECT_TRUE(same_picture(picture(showing(true)), red_above_blue()));
    EXPECT_EQ(picture(showing(false)).at(0, 0), blue);
}

TEST_F(ImportTest, ShadertoyErrorsNameThePassAndItsLine) {
    const auto file = folder_.write(
        "a.json", toy(pass("common", "0", "\\n\\nfloat f() { return 1.; }") + "," +
                      pass("buffer", "258", main_image("colour")) + "," + pass("image", "37", main_image("f()"))));
    EXPECT_TRUE(refuses(file, "a.json (Buffer B):2:6: error"));
}

TEST_F(ImportTest, IsfInputsHaveTheirDefaultsAndTakeSettings) {
    const auto file = folder_.write("a.fs", R"(/*{ "INPUTS": [
{"NAME": "level", "TYPE": "float", "MIN": 0, "MAX": 0.4, "LABEL": "The \"level\""},
{"NAME": "mode", "TYPE": "long", "VALUES": [10, 20], "LABELS": ["Low", "High"]},
{"NAME": "on", "TYPE": "bool", "DEFAULT": 1.0}, {"NAME": "unused", "TYPE": "point2D"},
{"NAME": "tint", "TYPE": "color", "DEFAULT": [0, 0, 1, 1]}, ] }*/
void main() { gl_FragColor = vec4(level, float(mode) / 255.0, on ? tint.b : 0.0, 1); })");
    EXPECT_EQ(picture(file).at(0, 0), (Rgba{51, 10, 255}));
    EXPECT_EQ(picture(file, {"--set", "mode=high", "--set", "tint=#000080", "--set", "level=1"}).at(0, 0),
              (Rgba{255, 20, 128}));
}

TEST_F(ImportTest, AnIsfFilterReadsItsPictureOrTheTestCard) {
    const auto file = folder_.write("a.fs", R"(/*{ "INPUTS": [{"NAME": "inputImage", "TYPE": "image"}] }*/
in vec2 at;
void main() { gl_FragColor = IMG_NORM_PIXEL(inputImage, at); })");
    folder_.write("a.vs", "out vec2 at; void main() { isf_vertShaderInit(); at = isf_FragNormCoord; }");
    const Arguments photo{"--set", "inputImage=" + folder_.write("photo.png", red_above_blue()).native()};
    EXPECT_TRUE(same_picture(picture(file, photo), red_above_blue()));
    EXPECT_EQ(render(file, photo).size, red_above_blue().size);
    const Image card = picture(file);
    EXPECT_LT(card.at(0, 15).r, card.at(15, 15).r);
}

TEST_F(ImportTest, IsfPassesHaveTheirOwnSizeAndPersistentFloatTargets) {
    const auto file = folder_.write("a.fs", R"(/*{ "INPUTS": [{"NAME": "parts", "TYPE": "float", "DEFAULT": 4}],
"PASSES": [{"TARGET": "sum", "PERSISTENT": true, "FLOAT": 1, "WIDTH": "$WIDTH / $parts", "HEIGHT": 1},
{"TARGET": "shown"}] }*/
void main() {
    vec2 before = IMG_THIS_PIXEL(sum).xy;
    gl_FragColor = PASSINDEX == 0 ? vec4(before + RENDERSIZE, 0, 0) : vec4(before / 255.0, IMG_THIS_PIXEL(shown).r, 1);
})");
    EXPECT_EQ(picture(file, {}, {"--frame", "4"}).at(0, 0), (Rgba{20, 5, 0}));
    EXPECT_EQ(picture(file, {"--set", "parts=2"}).at(0, 0), (Rgba{8, 1, 0}));
}

TEST_F(ImportTest, AnIsfFileMayOpenWithCommentsNameAnInputSmoothAndImportACube) {
    folder_.write("red.png", Image{{2, 2}, red});
    folder_.write("blue.png", Image{{2, 2}, blue});
    const auto file = folder_.write("a.fs", R"(// By me /* and you
/*{"INPUTS": [{"NAME": "smooth", "TYPE": "float", "DEFAULT": 1}],
"IMPORTED": {"sky": {"TYPE": "cube", "PATH": ["red.png", "blue.png", "red.png", "red.png", "red.png", "red.png"]}}}*/
void main() { gl_FragColor = textureCube(sky, vec3(smooth, 0, 0)); })");
    EXPECT_EQ(picture(file).at(0, 0), red);
    EXPECT_EQ(picture(file, {"--set", "smooth=-1"}).at(0, 0), blue);
}

TEST_F(ImportTest, SettingsReachTheElementsOfAnArrayAndAMatrix) {
    const auto file = folder_.write("a.frag", fill_with("m * vec4(pal[1], 1)", "uniform vec3 pal[2]; uniform mat4 m;"));
    EXPECT_EQ(picture(file, {"--set", "pal[1]=1 0 0", "--set", "m=0 0 1 0 0 1 0 0 1 0 0 0 0 0 0 1"}).at(0, 0), blue);
    EXPECT_TRUE(ended(run_limn({"check", file, "--set", "pal[2]=1 0 0"}), 1, "no such value"));
}

TEST_F(ImportTest, AnOutputIsZeroWhereANativeShaderDoesNotWriteIt) {
    const auto file = folder_.write(
        "a.frag", "#version 330\nout vec4 c; void main() { if (gl_FragCoord.x > 8.0) c.g = 1.0; c.a = 1.0; }");
    const Image got = picture(file);
    EXPECT_EQ(got.at(7, 0), black);
    EXPECT_EQ(got.at(8, 0), green);
}

TEST_F(ImportTest, CheckAndRenderBothNameTheCauseOfAShadersError) {
    const auto both_say = [&](const fs::path& file, std::string_view words) {
        EXPECT_TRUE(ended(run_limn({"check", file}), 1, words));
        EXPECT_TRUE(refuses(file, words));
    };
    const std::pair<std::string, std::string_view> cases[] = {
        {fill_with("1.0 – 0.5"), ":1:39: error: GLSL allows '–' (U+2013) only in a comment"},
        {"#version 330\n#define HALF 1.0 × 0.5\n" + fill_with("HALF"), ":2:18: error: GLSL allows '×'"},
        {"float lumi\xE8re;\n" + fill_with("1"), "save the file as UTF-8"},
        {fill_with("texture(a, vec2(0))", "uniform sampler2D a;"), "#version 330, or write texture2D"},
        {"void mainImage(out vec4 o, vec2 p) { o.r = iGlobalTime; }", "write iTime"},
        {"void mainImage(out vec4 o, vec2 p) {\n  if (p.x > 1.) { o = vec4(1);\n}", ":2:17: error: this '{' is never"},
        {"#version 330\nvoid f() {\n  if (true) {\n  }\n" + fill_with("1"), ":2:10: error: this '{' is never"}};
    for (const auto& [code, words] : cases) both_say(folder_.write("a.frag", code), words);

    folder_.write("a.comp", "#version 430\nvoid main() {}");
    both_say(folder_.write("scene.tml", tml("resources { shader { id = C; compute = a.comp } }"
                                            "rendering { render-pass { shader-id = C; dispatch = 1 } }")),
             "layout(local_size_x");
}

TEST_F(ImportTest, ConvertWritesNothingOverAFileOrAfterAnError) {
    const auto file = folder_.write("a.frag", fill_with("1"));
    folder_.write("out/scene.tml", "mine");
    EXPECT_EQ(run_limn({"convert", file, folder_ / "out"}).status, 1);
    EXPECT_EQ(contents_of(folder_ / "out/scene.tml"), "mine");
    EXPECT_FALSE(fs::exists(folder_ / "out/a.frag"));
    EXPECT_EQ(run_limn({"convert", file, folder_ / "new", "--set", "nothing=1"}).status, 1);
    EXPECT_FALSE(fs::exists(folder_ / "new"));
}

}  // namespace
}  // namespace limn::test
