#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>

#include "glsl/batching.hpp"
#include "glsl/declarations.hpp"
#include "glsl/fixed_function.hpp"
#include "glsl/full_screen.hpp"
#include "glsl/legacy.hpp"
#include "glsl/log.hpp"
#include "glsl/output.hpp"
#include "glsl/validate.hpp"
#include "support/support.hpp"

namespace limn::glsl {
namespace {

Unit vertex(std::string text) { return {Stage::vertex, "a.vert", std::move(text)}; }
Unit fragment(std::string text) { return {Stage::fragment, "a.frag", std::move(text)}; }

Diagnostics problems_of(const std::vector<Unit>& units, Api api = Api::legacy) {
    Report report;
    validate(units, api, {}, report);
    return report.diagnostics();
}

TEST(Tokens, CommentsGiveNoneAndNumbersStayWhole) {
    std::string words;
    for (const Token& token : tokenize("a/* b */1.5e-3// c \\\r\n d\n0xE+f")) (words += token.text) += ' ';
    EXPECT_EQ(words, "a 1.5e-3 0xE + f ");
}

TEST(Outputs, OnlyThoseThatMightGoUnwrittenStartAtZero) {
    const auto zeroed = [](Unit unit) {
        zero_outputs(unit, true);
        return unit.text;
    };
    const std::string sound = "#version 330\nout vec4 c; void main() { c = vec4(1); }";
    EXPECT_EQ(zeroed(fragment(sound)), sound);
    EXPECT_EQ(zeroed(fragment("out vec4 c; void main() { vec4 c = b; c = a; }")),
              "out vec4 c; void main() {c = vec4(0); vec4 c = b; c = a; }");
    EXPECT_EQ(zeroed(fragment("out ivec2 c[2]; void main() {}")),
              "out ivec2 c[2]; void main() {c[0] = ivec2(0);c[1] = ivec2(0);}");
    EXPECT_EQ(zeroed(fragment("void main() { gl_FragData[1].r = a; }")),
              "void main() {gl_FragData[1] = vec4(0); gl_FragData[1].r = a; }");
    EXPECT_EQ(zeroed(fragment("void main() {}")), "void main() {gl_FragColor = vec4(0);}");
    EXPECT_EQ(zeroed(vertex("#version 330\nout vec2 uv; void main() {}")),
              "#version 330\nout vec2 uv; void main() {gl_Position = vec4(0);uv = vec2(0);}");
}

TEST(Tokens, JoinedLinesKeepLaterLinesInPlace) { EXPECT_EQ(with_joined_lines("a\\\r\nb\\\nc\nd"), "abc\n\n\nd"); }

TEST(Editor, KnowsTheOriginOfEveryLineOfAnyText) {
    EXPECT_TRUE(rc::check([](const std::string& text) {
        const auto result = adapt(vertex(text + "\ngl_Vertex"), Api::legacy);
        RC_ASSERT(std::ssize(result.lines) == std::ranges::count(result.text, '\n') + 1);
    }));
}

TEST(Editor, DeclaresAfterExtensionsAndOutsideConditions) {
    const Tokens tokens{"#version 120\n#if A\n#extension x : enable\n#endif\nint a;"};
    Editor editor{tokens};
    editor.declare("int b;");
    const auto result = editor.finish();
    EXPECT_TRUE(result.text.ends_with("#endif\nint b;\n\nint a;"));
    EXPECT_EQ(result.lines.back(), 5);
}

TEST(Declarations, ListsAndLayoutsAreReadButBlocksAndParametersAreNot) {
    const Tokens tokens{
        "uniform highp vec2 a = vec2(1, 2), b[2]; layout(location = 1) in vec3 c;"
        "uniform Block { float d; }; void f(in float e);"};
    std::string found;
    for (const auto& each : declarations_of(tokens)) found.append(each.type).append(" ").append(each.name).append(";");
    EXPECT_EQ(found, "vec2 a;vec2 b;vec3 c;");
}

TEST(Legacy, AFragmentStageAloneGetsFixedFunction) {
    const std::vector units{fragment("void main() { gl_FragColor = gl_ModelViewMatrix * gl_Color; }")};
    EXPECT_EQ(problems_of(with_fixed_function(units, Api::legacy, {})), Diagnostics{});
    EXPECT_NE(adapt(units[0], Api::legacy).text.find("uniform mat4 limn_ModelViewMatrix;"), std::string::npos);
}

TEST(Validate, AcceptsWhatDesktopDriversDo) {
    EXPECT_EQ(problems_of({fragment("// \xC3\xA9\n#define A \\\n 1.0f\n#if B\n#endif\n"
                                    "void main() { gl_FragColor = vec4(A); }")}),
              Diagnostics{});
}

TEST(Validate, ConstantsMayUseMatrixFunctions) {
    const std::string constants = "#version 330\nconst mat2 a = inverse(mat2(2)); const mat2 b = a * a;\n";
    EXPECT_EQ(problems_of({fragment(constants + "void main() { const mat2 c = transpose(b); }")}), Diagnostics{});
    EXPECT_EQ(test::places_of(problems_of({fragment(constants + "void main() { oops; }")})), "shader@3:15");
}

TEST(Validate, AMisspeltNameIsUnderlined) {
    const auto found = problems_of({fragment("uniform vec4 tint;\n#line 90\nvoid main() { gl_FragColor = tnit; }")});
    ASSERT_EQ(test::places_of(found), "shader@3:30");
    EXPECT_EQ(found[0].help, "did you mean 'tint'?");
}

TEST(Log, EachDriversFormatGivesTheSamePlace) {
    const Unit unit = fragment("void main() {\n    gl_FragColor = oops;\n}");
    for (const auto* log : {"0:2(17): error: `oops' undeclared\n0:2(2): error: type mismatch\n",
                            "0(2) : error C1503: undefined variable \"oops\"\n",
                            "ERROR: 0:2: 'oops' : undeclared identifier\nERROR: 1 compilation errors.\n"}) {
        Report report;
        report_compile_log(log, unit, adapt(unit, Api::legacy), report);
        EXPECT_EQ(test::places_of(report.diagnostics()), "shader@2:20") << log;
    }
}

bool batches(std::string vertex_text, std::string fragment_text) {
    const std::vector units{vertex("#version 330\nuniform mat4 m;\n" + std::move(vertex_text)),
                            fragment("#version 330\nuniform sampler2D s; out vec4 o;\n" + std::move(fragment_text))};
    const auto batched = rewrite_for_batching(units, {{{"m"}}, {{"s", 2}}, 64});
    if (batched) {
        EXPECT_EQ(problems_of(*batched), Diagnostics{});
    }
    return batched.has_value();
}

TEST(Batching, RefusesWhateverCouldChangeThePicture) {
    const std::string moves = "void main() { gl_Position = m[0]; }";
    const std::string reads = "void main() { o = texture(s, vec2(0)); }";
    EXPECT_TRUE(batches(moves, reads));
    EXPECT_FALSE(batches("void main() { gl_Position = m[gl_VertexID]; }", reads));
    EXPECT_FALSE(batches("vec4 early = m[0];" + moves, reads));
    EXPECT_FALSE(batches("#define J(a, b) a##b\n" + moves, reads));
    EXPECT_FALSE(batches(moves, "void main() { o = vec4(textureSize(s, 0), 0, 1); }"));
}

TEST(Output, OpaqueOnlyIfEveryPathWritesAlphaOne) {
    const auto opaque = [](const std::string& body) {
        return opacity_of(std::vector{fragment("void main() { " + body + " }")}) == Opacity{};
    };
    EXPECT_TRUE(opaque("gl_FragColor = vec4(c, 1.0);"));
    EXPECT_FALSE(opaque("gl_FragColor = vec4(c, 0.5);"));
    EXPECT_FALSE(opaque("if (a) gl_FragColor = vec4(c, 1.0);"));
    EXPECT_FALSE(opaque("if (a) discard; gl_FragColor = vec4(c, 1.0);"));
    EXPECT_FALSE(opaque("gl_FragColor = vec4(c, 1.0); gl_FragColor.a = 0.0;"));
}

TEST(Output, TheTintMultipliesTheShadersOwnOutput) {
    const auto tinted = with_tint(std::vector{fragment("#version 330\nout vec3 o; void main() { o = vec3(1); }")});
    EXPECT_NE(tinted[0].text.find("o *= vec3(limn_tint)"), std::string::npos);
    EXPECT_EQ(problems_of(tinted), Diagnostics{});
}

TEST(FullScreen, FeedsAFragmentStageOfAnyVersion) {
    for (const auto* text :
         {"varying vec2 v_texcoord; void main() { gl_FragColor = gl_TexCoord[0] + v_texcoord.x; }",
          "#version 100\nprecision mediump float; varying vec2 uv, v_texcoord; void main() { gl_FragColor = uv.xyxy; }",
          "#version 300 es\nprecision highp float; in vec2 v_texcoord; out vec2 o; void main() { o = v_texcoord; }",
          "#version 430 core\nlayout(location = 2) flat in vec2 v_texcoord; out vec2 o; void main() { o = v_texcoord; "
          "}"}) {
        const Unit made = full_screen_vertex(fragment(text), Api::legacy);
        EXPECT_EQ(problems_of({made, fragment(text)}), Diagnostics{}) << made.text;
        EXPECT_NE(made.text.find("v_texcoord = vec2(vec4(limn_Vertex.xy * 0.5 + 0.5"), std::string::npos);
    }
}

}  // namespace
}  // namespace limn::glsl
