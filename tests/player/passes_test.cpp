#include "player/passes.hpp"

namespace limn::test {
namespace {

const std::string check_pass = "render-pass { shader-id = CHECK }";

TEST_F(Passes, AFragmentStageAloneFillsTheWindowUnblended) {
    const auto image =
        picture(passes_of(shader("A", "", "color = vec4(step(0.5, uv), 0, 0.25);"), "render-pass { shader-id = A }"));
    EXPECT_EQ(image.at(0, 63), black);
    EXPECT_EQ(image.at(63, 63), red);
    EXPECT_EQ(image.at(0, 0), green);
}

TEST_F(Passes, AnUnblendedPassKeepsItsColourWhenTransparencyIsKept) {
    options.alpha = true;
    EXPECT_EQ(
        picture(passes_of(shader("A", "", "color = vec4(0.4, 0, 1, 0.6);"), "render-pass { shader-id = A }")).at(9, 9),
        (Rgba{102, 0, 255, 153}));
}

TEST_F(Passes, AMistakeInANestedIncludeIsToldWhereItIs) {
    folder.write("lib/outer.glsl", "\n#include \"inner.glsl\"\n");
    folder.write("lib/inner.glsl", "// one\n// two\nfloat f() { return missing; }\n");
    const auto problems =
        problems_of(passes_of(check("#include <outer.glsl>", "f() > 0.0", "include-folder = lib"), check_pass));
    ASSERT_FALSE(problems.empty());
    EXPECT_EQ(places_of({problems[0]}), "shader@3:20");
    EXPECT_EQ(problems[0].file, folder / "lib/inner.glsl");
}

TEST_F(Passes, AnIncludedFileIsWatchedAndReloads) {
    const auto included = folder.write("far/n.glsl", "const int n = 1;");
    options.include_folders = {folder / "far"};
    auto player = open(passes_of(check("#include \"n.glsl\"", "n == 2"), check_pass));
    EXPECT_EQ(frame_of(player).at(9, 9), red);
    EXPECT_NE(std::ranges::find(player.files(), included), player.files().end());
    folder.write(included, "const int n = 2;");
    ASSERT_EQ(player.load(), Diagnostics{});
    EXPECT_TRUE(all_green(frame_of(player)));
}

TEST_F(Passes, ADefineOfTheCommandLineWins) {
    options.defines = {{"B", "5"}};
    EXPECT_TRUE(
        all_green(picture(passes_of(check("", "A == 3 && B == 5", "define A = (1 + 2); define B = 4"), check_pass))));
}

TEST_F(Passes, ShadertoyCodeFollowsItsCommonText) {
    folder.write("common.glsl", "float lit() { float zero; return zero + 1.0; }");
    folder.write("image.glsl", "void mainImage(out vec4 o, vec2 at) { o.g += lit() * iResolution.z; }");
    EXPECT_TRUE(
        all_green(picture(passes_of("shader { id = CHECK; dialect = webgl; fragment = image.glsl; common = "
                                    "common.glsl; uniform vec3 iResolution = resolution }",
                                    check_pass))));
}

TEST_F(Passes, OneIsfProgramServesSeveralPasses) {
    folder.write("a.fs",
                 "void main() { gl_FragColor = PASSINDEX == 0 ? vec4(0, level, 0, 1) : IMG_THIS_PIXEL(first); }");
    EXPECT_TRUE(all_green(picture(passes_of(
        "framebuffer { id = F } shader { id = A; dialect = isf; fragment = a.fs; uniform float level = 1;"
        "uniform int PASSINDEX = pass-index; uniform vec2 RENDERSIZE = resolution; uniform sampler2D first = 0 }",
        "render-pass { shader-id = A; framebuffer-id = F } render-pass { shader-id = A; texture first = F }"))));
}

TEST_F(Passes, EveryTypeOfUniformTakesALiteralAndASetting) {
    options.settings = {{"on", "true"}, {"cells", "8,6"}, {"lights[1]", "1 2"}, {"amount", "1.5"}};
    const auto scene = passes_of(
        check("uniform bool on, off; uniform ivec2 cells; uniform ivec4 big; uniform vec2 lights[2]; uniform float "
              "amount;",
              "on && !off && cells == ivec2(8, 6) && big.w == 16777217 && lights[1].y == 2.0 && amount == 1.5",
              "uniform bool on = false; uniform bool off = 0.0; uniform ivec2 cells = 1 1 range 0 0 9 9;"
              "uniform ivec4 big = 1 2 3 16777217; uniform vec2 lights[1] = 0 0;"
              "uniform float amount = 0.5 range 0 2 label \"range\""),
        check_pass);
    EXPECT_EQ(problems_of(scene), Diagnostics{});
    EXPECT_TRUE(all_green(picture(scene)));
}

TEST_F(Passes, TheClockFeedsTheFrameItsRateAndTheDate) {
    options.fps = 4;
    options.date = 1735689599;  // The last second of 2024.
    auto player = open(
        passes_of(check("uniform int frame; uniform float rate; uniform vec4 one, zero;",
                        "rate == 4.0 && one - zero == vec4(0, 1, 0, 0) && "
                        "(frame == 0 ? one == vec4(2024, 12, 31, 86399) : frame == 6 && one == vec4(2025, 1, 1, 0.5))",
                        "uniform int frame = frame; uniform float rate = frame-rate; uniform vec4 one = date; uniform "
                        "vec4 zero = date-month-from-0"),
                  check_pass));
    EXPECT_TRUE(player.animated());
    EXPECT_TRUE(all_green(frame_of(player, 0)));
    EXPECT_TRUE(all_green(frame_of(player, 6)));
}

TEST_F(Passes, ADragIsFedAsShadertoyFeedsIt) {
    options.replay = folder.write(
        "a.replay",
        "0 mouse 1 2\n1 mouse 3 4\n1 press left\n2 mouse 5 6\n3 release left\n3 mouse 7 8\n3 press right\n");
    auto player = open(
        passes_of(check("uniform int n; uniform vec4 drag; uniform vec3 buttons;",
                        "drag == vec4[](vec4(0), vec4(3, 4, 3, 4), vec4(5, 6, 3, -4), vec4(5, 6, -3, -4))[n] && "
                        "buttons == vec3(n == 1 || n == 2, 0, n == 3)",
                        "uniform int n = frame; uniform vec4 drag = mouse-drag; uniform vec3 buttons = mouse-buttons"),
                  check_pass));
    for (const int frame : {3, 0, 1, 2}) EXPECT_TRUE(all_green(frame_of(player, frame))) << frame;
}

TEST_F(Passes, TheKeyboardTextureHoldsPressesAndToggles) {
    options.replay = folder.write("a.replay", "1 down Left\n3 up Left\n4 down Left\n");
    auto player =
        open(passes_of("texture { id = KEYS; built-in = keyboard }" +
                           shader("A", "uniform sampler2D keys;",
                                  "for (int i = 0; i < 3; ++i) color[i] = texelFetch(keys, ivec2(37, i), 0).r;"),
                       "render-pass { shader-id = A; texture keys = KEYS }"));
    const Rgba wanted[] = {black, white, {255, 0, 255}, blue, {255, 255, 0}};
    for (const int frame : {4, 0, 1, 2, 3}) EXPECT_EQ(frame_of(player, frame).at(9, 9), wanted[frame]) << frame;
}

TEST_F(Passes, WhatOnePassSetsOrBindsIsGoneInTheNext) {
    const auto image =
        picture(passes_of("texture { id = T; color = 0 0 1 1; size = 3 5 }" +
                              shader("A", "uniform sampler2D t; uniform float r; uniform vec3 size;",
                                     "if (size == vec3(0) && uv.x < 0.5) discard; color = texture(t, uv) + vec4(r, "
                                     "size == vec3(3, 5, 1), 0, 0);",
                                     "uniform float r = 1; uniform vec3 size = texture-size t"),
                          "render-pass { shader-id = A; texture t = T; set r = 0 } render-pass { shader-id = A }"));
    EXPECT_EQ(image.at(0, 9), (Rgba{0, 255, 255}));
    EXPECT_EQ(image.at(63, 9), red);
}

TEST_F(Passes, EachBindingHasItsOwnSampling) {
    Image pair{{2, 1}, black};
    pair.at(1, 0) = white;
    folder.write("a.png", pair);
    EXPECT_TRUE(all_green(picture(
        passes_of("texture { id = T; filename = a.png; filter = nearest }" +
                      check("uniform sampler2D own, clamped, mirrored, small; float at(sampler2D s, float u) { return "
                            "texture(s, vec2(u)).r; }",
                            "at(own, 1.25) == 0.0 && at(clamped, 1.25) == 1.0 && abs(at(clamped, 0.5) - 0.5) < 0.01 && "
                            "at(mirrored, 1.25) == 1.0 && at(mirrored, 1.75) == 0.0 && abs(textureLod(small, uv, "
                            "1.0).r - 0.5) < 0.01"),
                  "render-pass { shader-id = CHECK; texture own = T; texture clamped = T linear clamp; texture "
                  "mirrored = T mirror;"
                  "texture small = T mipmap }"))));
}

TEST_F(Passes, APictureMayBeUnflippedOrSrgb) {
    Image column{{1, 2}, red};
    column.at(0, 1) = {0, 188, 0};
    folder.write("a.png", column);
    const auto image = picture(showing("texture { id = T; filename = a.png; flip = false; srgb = true }", "T nearest"));
    EXPECT_EQ(image.at(9, 63), red);
    EXPECT_NEAR(image.at(9, 0).g, 128, 1);
}

TEST_F(Passes, AnHdrPictureKeepsItsRangeAndSilenceIsAFlatWave) {
    folder.write("a.hdr", "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 1\n\x80\x40\x20\x88");
    EXPECT_TRUE(all_green(picture(
        passes_of("texture { id = H; filename = a.hdr; format = rgba16f } texture { id = S; built-in = silence }" +
                      check("uniform sampler2D h, s;",
                            "texture(h, uv) == vec4(128, 64, 32, 1) && texelFetch(s, ivec2(511, 0), 0).r == 0.0 && "
                            "abs(texelFetch(s, ivec2(511, 1), 0).r - 0.5) < 0.01"),
                  "render-pass { shader-id = CHECK; texture h = H; texture s = S }"))));
}

TEST_F(Passes, CubeMapsAndVolumesAreReadBesideAnUnboundSampler) {
    using namespace std::string_literals;
    folder.write("r.png", Image{{2, 2}, red});
    folder.write("b.png", Image{{2, 2}, blue});
    folder.write("v.bin", "BIN\0\1\0\0\0\1\0\0\0\2\0\0\0\1\0\0\0\0\xff"s);
    EXPECT_TRUE(all_green(picture(passes_of(
        "texture { id = C; faces { r.png; r.png; r.png; b.png; r.png; r.png } } texture { id = S; slices { r.png; "
        "b.png } }"
        "texture { id = V; volume = v.bin }" +
            check(
                "uniform samplerCube c, no_cube; uniform sampler3D s, v; uniform sampler2D no_flat; uniform vec3 size;",
                "texture(c, vec3(0, -1, 0)).b == 1.0 && texture(c, vec3(0, 1, 0)).r == 1.0 && size == vec3(1, 1, 2) && "
                "texelFetch(s, ivec3(1), 0).b == 1.0 && texelFetch(v, ivec3(0, 0, 1), 0) == vec4(1, 0, 0, 1) && "
                "texture(no_cube, vec3(1)) == texture(no_flat, uv)",
                "uniform vec3 size = texture-size v"),
        "render-pass { shader-id = CHECK; texture c = C; texture s = S; texture v = V }"))));
}

TEST_F(Passes, EachBlendModeCombinesAsItsNameSays) {
    const std::pair<std::string, int> modes[] = {
        {"none", 102}, {"alpha", 153}, {"premultiplied", 204}, {"add", 255}, {"multiply", 82}};
    for (const auto& [mode, level] : modes)
        EXPECT_NEAR(picture(passes_of(shader("A", "", "color = vec4(0.4, 0, 0, 0.5);"),
                                      "render-pass { shader-id = A; clear-color = 0.8 0 0 1; blend = " + mode + "}"))
                        .at(9, 9)
                        .r,
                    level, 1)
            << mode;
}

TEST_F(Passes, CullingLeavesOutOneSide) {
    const auto seen = [&](const std::string& scale, const std::string& side) {
        return picture(scene_of("", "entity { transform-component { scale " + scale + " 1 }" + square + "}",
                                "cull = " + side))
                   .at(9, 9) == white;
    };
    EXPECT_TRUE(seen("1", "back"));
    EXPECT_FALSE(seen("-1", "back"));
    EXPECT_TRUE(seen("-1", "front"));
}

TEST_F(Passes, EntitiesWithValuesOfTheirOwnShareADrawCall) {
    folder.write("a.vert",
                 "#version 330\nin vec4 p; uniform vec2 at; out vec2 uv;\nvoid main() { uv = p.xy; gl_Position = "
                 "vec4(p.xy / 8.0 + at, 0, 1); }");
    std::string children;
    for (int i = 0; i < 16; ++i)
        children +=
            fmt::format("entity {{ shader-component {{ set at = {} 0; set level = {}; set odd = {}; {} }} {} }}",
                        i / 8.0 - 0.875, i * 16, i % 2, i < 8 ? "" : "set green = 0.25", square);
    const auto scene = scene_of(shader("A", "uniform int level; uniform bool odd; uniform float green, alpha;",
                                       "color = vec4(level / 255.0, green, odd, alpha);",
                                       "vertex = a.vert; uniform vec2 at = 0 0; uniform int level = 0; uniform bool "
                                       "odd = false; uniform float green = 0; uniform float alpha = 0"),
                                "entity { shader-component { shader-id = A; set green = 1 }" + children + "}",
                                "set alpha = 1; set level = 7");
    auto batched = open(scene);
    const auto image = frame_of(batched);
    EXPECT_EQ(batched.draw_calls(), 1);
    EXPECT_EQ(image.at(13, 32), (Rgba{48, 255, 255}));
    EXPECT_EQ(image.at(49, 32), (Rgba{192, 64, 0}));
    options.batch = false;
    EXPECT_TRUE(same_picture(picture(scene), image));
}

TEST_F(Passes, ATessellatedMeshIsDrawnAsPatches) {
    folder.write("a.vert", "#version 430\nin vec4 p; void main() { gl_Position = p; }");
    const auto drawn = [&](const std::string& domain, const std::string& position, const std::string& keys) {
        folder.write("a.tese", "#version 430\nlayout(" + domain +
                                   ") in; out vec2 uv;\n#define P(i) gl_in[i].gl_Position\n#define T gl_TessCoord\n"
                                   "void main() { uv = T.xy; gl_Position = " +
                                   position + "; }");
        return picture(scene_of("mesh { id = Q; vertex-layout { x y } quads { -1 -1; 1 -1; 1 1; -1 1 } }" +
                                    check("", "true", "vertex = a.vert; tess-evaluation = a.tese;" + keys),
                                "entity { shader-component { shader-id = CHECK } mesh-component { mesh-id = Q } }"));
    };
    EXPECT_TRUE(all_green(drawn("quads", "mix(mix(P(0), P(1), T.x), mix(P(3), P(2), T.x), T.y)", "patches = 4")));
    EXPECT_TRUE(all_green(drawn("triangles", "P(0) * T.x + P(1) * T.y + P(2) * T.z", "")));
}

TEST_F(Passes, MistakesInAPassAreAllToldAtTheirWords) {
    const auto problems = problems_of(passes_of(
        "texture { id = T; color = red }" + check("uniform sampler2D image; uniform float level;", "true",
                                                  "uniform float level = 0; uniform mat4 image = pass-matrix 9"),
        "render-pass { shader-id = CHECK; dispatch = 1 70000; buffer 0 = T }"
        "render-pass { shader-id = CHECK; texture imgae = T linaer; set levle = 1 }"));
    EXPECT_EQ(places_of(problems),
              "uniform-type@9:11 out-of-range@9:36 shader@13:3 out-of-range@13:16 unknown-id@14:14 "
              "not-in-shader@17:11 unknown-keyword@17:21 unknown-id@18:7");
    EXPECT_EQ(problems.back().help, "did you mean 'level'?");
}

}  // namespace
}  // namespace limn::test
