#include "glsl/load.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>

#include "glsl/full_screen.hpp"
#include "glsl/legacy.hpp"
#include "glsl/validate.hpp"
#include "glsl/zeroing.hpp"
#include "support/support.hpp"

namespace limn::glsl {
namespace {

std::string squeezed(std::string text) {
    std::erase_if(text, [](char c) { return c == ' ' || c == '\n'; });
    return text;
}

testing::AssertionResult holds(const std::string& text, const std::string& part) {
    return testing::AssertionResult{squeezed(text).find(squeezed(part)) != std::string::npos} << text;
}

class Load : public testing::Test {
protected:
    /// The text for the driver, after checking it.
    std::string load(std::string_view text, const LoadOptions& options = {}) {
        sources.push_back(loader.text(folder.write("main.frag", text)));
        const auto unit = load_unit(Stage::fragment, sources, loader, options);
        if (!unit) return {};
        validate(std::vector{full_screen_vertex(*unit, Api::legacy), *unit}, Api::legacy, {}, report);
        return unit->text;
    }

    [[nodiscard]] std::string places() const {
        std::string all;
        for (const auto& each : report.diagnostics())
            all += std::filesystem::path{each.file}.filename().string() + ":" + test::places_of({each}) + " ";
        return all;
    }

    test::Folder folder;
    Report report;
    Loader loader{report};
    std::vector<const Source*> sources;
};

TEST_F(Load, IncludesAreFoundBesideTheirFileThenInFoldersAndTakenOnce) {
    folder.write("sub/a.glsl", "\xEF\xBB\xBF#include \"b.glsl\"\r\n#include <c.glsl> // shared");
    folder.write("sub/b.glsl", "float b = 1.0;");
    folder.write("lib/b.glsl", "wrong");
    const auto shared = folder.write("lib/c.glsl", "float c = 2.0;");
    load(
        "#include \"sub\\a.glsl\"\n#include \"sub/../lib/c.glsl\"\n// #include \"no\"\n"
        "void main() { gl_FragColor = vec4(b + c); }",
        {.include_folders = {folder / "lib"}});
    EXPECT_EQ(places(), "");
    EXPECT_GT(std::ranges::count(loader.paths(), shared), 0);
}

TEST_F(Load, ErrorsNameTheFileAndLineThatTheUserWrote) {
    folder.write("a.glsl", "\n\nfloat a() { return oops; }\n");
    load("#version 330\n#include \"a.glsl\"\nvoid main() { N + worse; }", {.defines = {{"N", "2"}}});
    EXPECT_EQ(places(), "a.glsl:shader@3:20 main.frag:shader@3:19 ");
}

TEST_F(Load, CyclesAndMissingFilesAreReportedAtTheirInclude) {
    folder.write("a.glsl", "\n#include \"main.frag\"");
    load("#include \"a.glsl\"\n#include \"b.glsl\"\n#include b\n");
    EXPECT_EQ(places(), "a.glsl:include-cycle@2:11 main.frag:missing-file@2:11 main.frag:shader@3:1 ");
}

TEST_F(Load, AMissingFileMattersOnlyInABranchThatIsTaken) {
    load("#if 0\n#include <stdio.h>\n#else\n#include <gone.glsl>\n#endif\nvoid main() {}");
    EXPECT_EQ(places(), "main.frag:shader@4:1 ");
}

TEST_F(Load, AHashAloneOnItsLineDoesNotTakeTheNextWord) {
    load("#\ninclude \"a.glsl\"\nvoid main() {}");
    EXPECT_TRUE(places().starts_with("main.frag:shader@2:")) << places();
}

TEST_F(Load, IncludesNestOnlySoDeep) {
    for (int i = 0; i < 70; ++i) folder.write(std::to_string(i), "#include \"" + std::to_string(i + 1) + "\"");
    load("#include \"0\"");
    EXPECT_EQ(places(), "63:limit@1:11 ");
}

TEST_F(Load, ShadertoyErrorsInCommonAndInThePassKeepTheirPlaces) {
    sources.push_back(&report.add_source("Common", "#define T iTime\nfloat f() { return oops; }"));
    load("void mainImage(out vec4 o, vec2 p) {\n  float a; o += T + worse;\n}", {.dialect = Dialect::webgl});
    EXPECT_EQ(places(), "main.frag:shader@2:21 Common:shader@2:20 ");
}

TEST_F(Load, ShadertoyCodeGetsWhatABrowserGivesIt) {
    const auto text = load(
        "#if HW_PERFORMANCE && defined(GL_ES)\nfloat cross(vec2 a, vec2 b) { return a.x * b.y; }\n#endif\n"
        "void mainImage(out vec4 o, vec2 p) { float packed = pow(p.x, 2.) + cross(p, p); st_assert(packed > 0.);"
        "o = texture(iChannel1, cross(iResolution, iChannelResolution[0])) * float(packHalf2x16(p)); }",
        {.defines = {{"LIMN_CHANNEL1", "samplerCube"}}, .dialect = Dialect::webgl});
    EXPECT_EQ(places(), "");
    EXPECT_TRUE(holds(text, "pow(abs(p.x), 2.)"));
    EXPECT_TRUE(holds(text, "= vec4(limn_color.rgb, 1.0)"));
}

TEST_F(Load, MainImageMayBeAMacroAndLinesMayEndInCr) {
    const auto text = load("struct S { float length; } s;\r#define mainImage(o, u) o = vec4(u, s.length, length(u))\r",
                           {.dialect = Dialect::webgl});
    EXPECT_EQ(places(), "");
    EXPECT_TRUE(holds(text, "limn_color = vec4(limn_at,"));
}

TEST_F(Load, AShadertoyBufferKeepsItsAlpha) {
    EXPECT_TRUE(holds(load("void mainImage(out vec4 o, vec2 p) {}", {{}, {{"LIMN_BUFFER"}}, Dialect::webgl}),
                      "limn_FragColor = limn_color;"));
}

TEST_F(Load, ACubePassIsGivenItsFace) {
    EXPECT_TRUE(holds(load("void mainCubemap(out vec4 o, vec2 p, vec3 a, vec3 d) {}", {.dialect = Dialect::webgl}),
                      "uniform int iCubeFace;"));
    EXPECT_EQ(places(), "");
}

TEST_F(Load, AWholeWebGl1ShaderKeepsItsUniformsNames) {
    const auto text = load(
        "#extension GL_OES_standard_derivatives : enable\nprecision mediump float;\n"
        "uniform lowp sampler2D texture; varying vec2 surfacePosition;\n"
        "void main() { float a[2]; gl_FragColor += texture2D(texture, dFdx(surfacePosition)) + a[1]; }",
        {.dialect = Dialect::webgl});
    EXPECT_EQ(places(), "");
    EXPECT_TRUE(holds(text, "uniform sampler2D texture;"));
    EXPECT_TRUE(holds(text, "gl_FragColor = vec4(0);"));
}

TEST_F(Load, AnIsfBodyIsCheckedWhereItStands) {
    load(
        "/*{\n\"INPUTS\": []\n}*/\nvoid main() {\n"
        "gl_FragColor = IMG_THIS_PIXEL(photo) * IMG_PIXEL(photo, vv_FragNormCoord) * _photo_imgRect * TIME;\n"
        "gl_FragColor *= amuont;\n}",
        {.dialect = Dialect::isf, .uniforms = {{"sampler2D", "photo"}, {"float", "amount"}, {"float", "TIME"}}});
    ASSERT_EQ(places(), "main.frag:shader@6:17 ");
    EXPECT_EQ(report.diagnostics()[0].help, "did you mean 'amount'?");
}

TEST_F(Load, PreprocessorMistakesAreAllReported) {
    load("#defien A\n#define F(a) a\nF(1, 2)\n#if 1 +\n#endif\n#else\n#ifdef A\n", {.dialect = Dialect::webgl});
    EXPECT_EQ(places(),
              "main.frag:shader@1:2 main.frag:shader@3:1 main.frag:shader@4:1 main.frag:shader@6:1 "
              "main.frag:shader@7:1 ");
}

TEST_F(Load, PastedSpacesAndASemicolonAfterAnIncludeAreHarmless) {
    folder.write("a.glsl", "float\u00A0a = 1.0;");
    load("#include\u00A0\"a.glsl\"; // old habit\nvoid main() {\n\u00A0\u3000gl_FragColor = vec4(a); }");
    EXPECT_EQ(places(), "");
}

TEST_F(Load, AnIsfBodyMayUseLaterKeywordsAsNamesAndReadWithABias) {
    load("smooth in vec2 at;\nvoid main() { float flat = smooth; gl_FragColor = IMG_NORM_PIXEL(photo, at, flat); }",
         {.dialect = Dialect::isf, .uniforms = {{"sampler2D", "photo"}, {"float", isf_uniform_name("smooth")}}});
    EXPECT_EQ(places(), "");
}

TEST_F(Load, AnIsfInputDoesNotHideTheFunctionOfItsName) {
    load("void main() { gl_FragColor = mix(vec4(0), vec4(1), mix); }",
         {.dialect = Dialect::isf, .uniforms = {{"float", "mix"}}});
    EXPECT_EQ(places(), "");
}

TEST(Preprocess, SignsFromDifferentPlacesStayApart) {
    EXPECT_EQ(preprocess("#define N(w) -w\na+=N(-5.7);", {}).text, "\na+= - -5.7 ;");
}

TEST(Preprocess, ExpandsAsCDoes) {
    const auto expanded = [](std::string_view text) { return squeezed(preprocess(text, {}).text); };
    EXPECT_EQ(expanded("#define F(a) [a]\nF(1\n#if 2 * 3 > 7 || defined X\n+2\n#elif 1\n+3\n#endif\n)"), "[1+3]");
    EXPECT_EQ(expanded("#define t (t * 2)\n#define F(a) a F\nF(F(t))"), "(t*2)FF");
    EXPECT_EQ(expanded("#define J(a, b) a##b\n#define xy 7\nJ(x, y) J(, xy)"), "77");
    EXPECT_EQ(expanded("#define G F\n#define F(a) <a>\nG(1) // \\\nG(2)"), "<1>");
}

TEST(Preprocess, RunawayMacrosAreRefused) {
    std::string calls;
    for (int i = 0; i < 40; ++i) calls.insert(0, "D(").append("x)");
    EXPECT_EQ(preprocess("#define D(a) a a\n" + calls, {}).problems.size(), 1U);
}

TEST(Zeroing, ReachesEveryKindOfVariable) {
    const auto zeroed = [](std::string_view text) { return with_zeroes(text).value_or(Rewritten{}).text; };
    EXPECT_TRUE(holds(zeroed("void f() { for (float i, j = g(1, 2), k; ;); }"),
                      "float i = float(0), j = g(1, 2), k = float(0);"));
    EXPECT_TRUE(
        holds(zeroed("void f(vec2 a, out int b, inout int c) {}"), "(vec2 a, out int b, inout int c) { b = int(0); }"));
    EXPECT_TRUE(holds(zeroed("struct S { int a; }; void f() { S s; }"),
                      "struct S { int a; }; void f() { S s; s.a = int(0); }"));
    EXPECT_TRUE(
        holds(zeroed("int f() { if (a) return 1; }"), "int limn_result; limn_result = int(0); return limn_result;"));
    EXPECT_TRUE(holds(zeroed("int a[N]; void main() {}"), "< a.length(); ++limn_i1) { a[limn_i1] = int(0); }"));
    EXPECT_TRUE(holds(zeroed("uniform int u; in int v; int f(int p);"), "uniform int u; in int v; int f(int p);"));
}

TEST(Dialects, AnyJumbleOfWordsKeepsAnOriginForEachLine) {
    EXPECT_TRUE(rc::check([] {
        const auto word = rc::gen::element<std::string>(
            "\n#define ", "\n#if ", "\n#endif", "\n", "\\\n", "##", "(", ")", "{", "}", "[", "]", ",", ";", "a",
            "float ", "out ", "struct ", "void ", "main", "mainImage", "pow", "precision ", " ", "1");
        std::string text;
        for (const auto& each : *rc::gen::container<std::vector<std::string>>(word)) text += each;
        Report report;
        Loader loader{report};
        const Source* source = &report.add_source("a.frag", text);
        const auto unit = load_unit(Stage::fragment, {&source, 1}, loader, {.dialect = Dialect::webgl});
        RC_ASSERT(unit.has_value() != report.failed());
        if (unit) RC_ASSERT(std::ssize(unit->origins) == std::ranges::count(unit->text, '\n') + 1);
    }));
}

}  // namespace
}  // namespace limn::glsl
