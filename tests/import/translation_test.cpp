#include <fmt/core.h>
#include <rapidcheck.h>

#include "import/limits.hpp"
#include "import/opening.hpp"

namespace limn::import {
namespace {

using Translating = Opening;

constexpr std::string_view bare = R"(uniform sampler2D u_buffer0; // 4x2
uniform float gain, u_time;
void main() {
#ifdef BUFFER_0
    gl_FragColor = vec4(gain * u_time);
#else
    gl_FragColor = texture2D(u_buffer0, vec2(0));
#endif
})";

constexpr std::string_view filter = R"(/*{
"INPUTS": [{"NAME": "inputImage", "TYPE": "image"}, {"NAME": "size", "TYPE": "float", "DEFAULT": 2, "MIN": 1, "MAX": 9}],
"PASSES": [{"TARGET": "small", "WIDTH": "$WIDTH / $size"}, {}]
}*/
void main() { gl_FragColor = PASSINDEX == 0 ? IMG_THIS_PIXEL(inputImage) : IMG_THIS_PIXEL(small); })";

constexpr std::string_view toy = R"({"info": {"tags": ["frames"]}, "renderpass": [
{"type": "buffer", "outputs": [{"id": "4dXGR8"}], "code": "void mainImage(out vec4 o, vec2 p) {}",
"inputs": [{"channel": 0, "type": "keyboard", "sampler": {"filter": "nearest"}}]},
{"type": "image", "code": "void mainImage(out vec4 o, vec2 p) {}", "inputs": [{"channel": 1, "type": "buffer", "id": 257}]}]})";

constexpr std::pair<const char*, std::string_view> samples[] = {{"a.frag", bare}, {"a.fs", filter}, {"a.json", toy}};

testing::AssertionResult has_line(const std::string& scene, const std::string& line) {
    return testing::AssertionResult{scene.find('\t' + line + '\n') != scene.npos} << line << " in\n" << scene;
}

TEST_F(Translating, MistakesInAnIsfHeaderAreAtTheirOwnLines) {
    EXPECT_EQ(open("a.fs", filter), "");
    EXPECT_EQ(open("a.fs", with(filter, "\"float\"", "\"flaot\"")), "unknown-keyword@2:78");
    EXPECT_EQ(open("a.fs", with(filter, "\"size\"", "\"a\\n\\tb\"")), "wrong-form@2:62");
    EXPECT_EQ(open("a.fs", with(filter, "\"small\",", "\"small\"")), "bad-json@3:37");
    EXPECT_TRUE(open("a.fs", with(filter, "$size", "$sise")).ends_with("@3:41"));
}

TEST_F(Translating, MistakesInAShadertoyExportAreAtTheirOwnLines) {
    EXPECT_EQ(open("a.json", toy), "");
    EXPECT_EQ(open("a.json", with(toy, "\"channel\": 0", "\"channel\": 4")), "out-of-range@3:24");
    EXPECT_EQ(open("a.json", with(toy, "keyboard", "video")), "missing-file@3:12");
    EXPECT_EQ(open("a.json", R"({"Error": "Shader not found"})"), "unknown-format@1:11");
}

TEST_F(Translating, TheFileAndAllThatItMightReadAreWatched) {
    open("a.fs", filter);
    EXPECT_TRUE(watches("a.fs") && watches("a.vs"));
    EXPECT_EQ(open("b.frag",
                   "uniform sampler2D u_tex0; // photo.png\n"
                   "void main() { gl_FragColor = texture2D(u_tex0, vec2(0)); }"),
              "missing-file@1:30");
    EXPECT_TRUE(watches("b.frag") && watches("photo.png"));
}

TEST_F(Translating, AByteOrderMarkAndWindowsLineEndsChangeNothing) {
    for (const auto& [name, text] : samples) {
        std::string windows = "\xEF\xBB\xBF";
        for (const char c : text) windows += c == '\n' ? " \r\n" : std::string{c};
        EXPECT_EQ(scene_for(name, windows), scene_for(name, text));
    }
}

TEST_F(Translating, ABareShadersUniformsAreFedOrSetOrZero) {
    EXPECT_TRUE(has_line(scene_for("a.frag", bare), "uniform float u_time = time"));
    EXPECT_TRUE(has_line(scene_for("a.frag", bare), "uniform float gain = 0"));
    settings = {{"u_time", "2.5"}};
    EXPECT_TRUE(has_line(scene_for("a.frag", bare), "uniform float u_time = 2.5"));
    settings = {{"gain", "1,2"}};
    EXPECT_EQ(open("a.frag", bare), "wrong-count@0:0");
    settings = {{"gain", "1"}, {"gian", "1"}};
    ASSERT_EQ(open("a.frag", bare), "unknown-setting@0:0");
    EXPECT_EQ(problems[0].help, "did you mean 'gain'?");
}

TEST_F(Translating, AUniformThatIsReadAndHasNoValueIsToldOnceWhereItIsDeclared) {
    ASSERT_EQ(open("a.frag", with(bare, "u_time;", "u_time, unread;")), "unset-uniform@2:15");
    EXPECT_EQ(problems[0].help, "give it a value with --set \"gain=1\"");
    ASSERT_EQ(open("a.frag", "uniform vec2 u_resolutoin; void main() { gl_FragColor = u_resolutoin.xyxy; }"),
              "unset-uniform@1:14");
    EXPECT_TRUE(problems[0].help.starts_with("did you mean 'u_resolution'?"));
    ASSERT_EQ(open("a.fs", "/*{}*/\nuniform float TIME, own; void main() { gl_FragColor = vec4(own * TIME); }"),
              "unset-uniform@2:21");
    EXPECT_TRUE(problems[0].help.starts_with("list it under INPUTS"));
    EXPECT_EQ(open("a.json", with(toy, "void mainImage(out vec4 o, vec2 p) {}",
                                  "uniform vec4 own; void mainImage(out vec4 o, vec2 p) { o = own; }")),
              "unset-uniform@1:14");
}

TEST_F(Translating, ASamplerWithNoPictureIsToldOnceWithTheSettingToGive) {
    const std::string pasted = "void mainImage(out vec4 o, vec2 p) { o = texture(iChannel2, p); }";
    const auto exported = R"({"renderpass": [{"type": "image", "code": ")" + pasted + "\"}]}";
    for (const auto& [name, text] : {std::pair{"a.glsl", pasted}, {"a.json", exported}}) {
        settings = {};
        ASSERT_EQ(open(name, text), "unset-sampler@1:50");
        EXPECT_TRUE(problems[0].help.ends_with("--set iChannel2=PICTURE"));
        settings = {{"iChannel2", folder.write("a.png", Image{{2, 2}, {}})}};
        EXPECT_EQ(open(name, text), "");
        EXPECT_TRUE(has_line(scene_for(name, text), "texture iChannel2 = PICTURE-iChannel2 mipmap repeat"));
    }
}

TEST_F(Translating, APictureInACommentIsReadOrElseTheReasonIsGiven) {
    const auto naming = [&](const std::string& note) {
        return open("a.frag",
                    "uniform sampler2D a; // " + note +
                        "\nuniform vec2 aResolution; void main() { gl_FragColor = texture2D(a, aResolution); }");
    };
    ASSERT_EQ(naming("my photo.png"), "unset-sampler@1:19");
    EXPECT_TRUE(problems[0].help.starts_with("there is no file 'my photo.png'"));
    folder.write("my photo.png", Image{{2, 2}, {}});
    EXPECT_EQ(naming("my photo.png"), "");
    folder.write("photo.webp", "RIFF");
    ASSERT_EQ(naming("photo.webp"), "unset-sampler@1:19");
    EXPECT_TRUE(problems[0].help.starts_with("limn cannot read 'photo.webp'"));
}

TEST_F(Translating, ACommentSizesABufferAndIsBlamedForABadSize) {
    EXPECT_TRUE(has_line(scene_for("a.frag", bare), "size = 4 2"));
    EXPECT_TRUE(has_line(scene_for("a.frag", with(bare, "4x2", "0.5 of the window")), "scale = 0.5"));
    EXPECT_EQ(scene_for("a.frag", with(bare, "4x2", "2 passes")), scene_for("a.frag", with(bare, "// 4x2", "")));
    settings = {{"gain", "1"}};
    EXPECT_TRUE(open("a.frag", with(bare, "4x2", "99999x2")).ends_with("@1:33"));
}

TEST_F(Translating, ABareShaderNeedsAMainAndFewEnoughBuffers) {
    EXPECT_EQ(open("a.frag", with(bare, "main", "other")), "shader@1:1");
    std::string many{bare};
    for (std::size_t i = 1; i <= limits::passes; ++i) many += fmt::format("\n#ifdef BUFFER_{}\n#endif", i);
    EXPECT_EQ(open("a.frag", many), "limit@1:1");
}

TEST_F(Translating, AnIsfInputWithNoDefaultIsMidRangeOrItsFirstChoice) {
    const auto scene = scene_for("a.fs", R"(/*{"INPUTS": [
        {"NAME": "level", "TYPE": "float", "MIN": "3", "MAX": 1},
        {"NAME": "mode", "TYPE": "long", "VALUES": [7, 5]},
        {"NAME": "tint", "TYPE": "color", "DEFAULT": [1, 0, 0]},]}*/ void main() {})");
    EXPECT_TRUE(has_line(scene, "uniform float level = 2 range 1 3"));
    EXPECT_TRUE(has_line(scene, "uniform int mode = 7 range 5 7"));
    EXPECT_TRUE(has_line(scene, "uniform vec4 tint = 1 0 0 1"));
}

TEST_F(Translating, AnIsfNameIsDeclaredOnce) {
    EXPECT_EQ(open("a.fs", with(filter, "\"small\"", "\"size\"")), "repeated-id@3:23");
}

TEST_F(Translating, OneOfSeveralShadertoyShadersIsChosenByIdOrName) {
    const auto shader = [](const char* id, const char* name) {
        return with(toy, R"("tags")", fmt::format(R"("id": "{}", "name": "{}", "username": "me", "tags")", id, name));
    };
    const auto both = "[" + shader("aaa", "First") + "," + shader("bbb", "Second") + "]";
    EXPECT_EQ(open("a.json", both), "several-shaders@1:2");
    for (const char* wanted : {"bbb", "second"}) {
        settings = {{"shader", wanted}};
        EXPECT_TRUE(scene_for("a.json", both).starts_with("# Second, by me"));
    }
    settings = {{"shader", "bbc"}};
    ASSERT_EQ(open("a.json", both), "unknown-id@1:1");
    EXPECT_EQ(problems[0].help, "did you mean 'bbb'?");
}

TEST_F(Translating, SoundAndCamerasAreStoodInForWithAWarning) {
    for (const char* kind : {"music", "mic", "webcam"})
        EXPECT_EQ(open("a.json", with(toy, "keyboard", kind)), "stand-in@3:12") << kind;
    EXPECT_EQ(open("a.json", with(toy, "\"buffer\"", "\"sound\"")), "stand-in@2:10");
}

TEST_F(Translating, ADamagedFileIsReadOrRefusedInItsOwnName) {
    EXPECT_TRUE(rc::check([&] {
        const auto& [name, sample] = samples[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, 3))];
        std::string text{sample};
        const auto at = *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, text.size()));
        text.replace(at, *rc::gen::inRange<std::size_t>(0, 8),
                     *rc::gen::element<std::string>("", "\"", "{}", "-1", "$("));
        open(name, text);
        for (const auto& problem : problems) RC_ASSERT(problem.file.starts_with((folder / name).native()));
    }));
}

}  // namespace
}  // namespace limn::import
