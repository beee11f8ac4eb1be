#include "scene/scene_file.hpp"

#include <fmt/core.h>
#include <rapidcheck.h>

#include "core/text.hpp"
#include "support/scenes.hpp"

namespace limn::test {
namespace {

struct SceneFile : testing::Test {
    Folder folder;
    Diagnostics problems;

    scene::Project read(const std::string& text) {
        Report report;
        Loader loader{report};
        const LogicSignature logics[] = {{"spin-logic", {{"speed"}}},
                                         {"file-logic", {{"file", LogicParameter::Kind::file}}}};
        auto opened =
            read_scene_file(report.add_source("scene.tml", text), folder.path(), loader, scene::ReadOptions{logics});
        problems = report.diagnostics();
        return opened.project;
    }

    /// "code:marked text" for each problem.
    std::string faults(const std::string& text) {
        read(text);
        std::string list;
        for (const auto& problem : problems)
            list += (list.empty() ? "" : ", ") + std::string{problem.code} + ":" + problem.marked;
        return list;
    }

    static std::string mesh(const std::string& blocks) {
        return scene_of("mesh { id = M; vertex-layout { x y }" + blocks + "}", "");
    }
};

TEST_F(SceneFile, EveryMistakeIsUnderlinedInOneRunWithAMend) {
    folder.write("sky.png", Image{{1, 1}});
    EXPECT_EQ(faults(scene_of("texture { id = SKY; filename = skyy.png; min-filter = linaer }",
                              "entity { texture-component { tex-id-unit-0 = SKI } mesh-componnet { mesh-id = SQUARE }"
                              "transform-component { rotate 4; scale 2 big } logic-component { spin 1 } }",
                              "depth-test = yes")),
              "missing-file:skyy.png, unknown-keyword:linaer, unknown-id:SKI, unknown-key:mesh-componnet, "
              "unknown-key:rotate, "
              "not-a-number:big, unknown-key:spin, unknown-keyword:yes");
    for (const auto& problem : problems) EXPECT_NE(problem.help, "") << problem.message;
    EXPECT_EQ(problems[2].help, "did you mean 'SKY'?");
}

TEST_F(SceneFile, OneMistakeGivesOneError) {
    EXPECT_EQ(faults(scene_of("mseh { id = M }", "entity { mesh-component { mesh-id = M } }")), "unknown-key:mseh");
    EXPECT_EQ(faults(scene_of("texture { id = T; filenam = a.png }", "")), "unknown-key:filenam");
    EXPECT_EQ(faults(scene_of("", "entity { transform-component { translate 1 2 # right } }")), "wrong-count:# right");
    EXPECT_EQ(faults(scene_of("", "entity { mesh-component }")), "empty-component:mesh-component");
    EXPECT_EQ(faults(scene_of("mesh { id = SQUARE }", "")), "repeated-id:SQUARE");
    EXPECT_EQ(faults(scene_of("", "entity { shader-component { shader-id = SQUARE } }")), "unknown-id:SQUARE");
    EXPECT_EQ(faults(""), "missing-key:");
}

TEST_F(SceneFile, KeysMayComeInAnyOrderAndMovingLinesChangesNothing) {
    const auto usual =
        read(tml("resources { mesh { id = M; vertex-layout { x y } points { 1 2 } } } scenes { scene { id = S;"
                 "entity { transform-component { scale 2e1 3 } entity { mesh-component { mesh-id = M } } } } }"
                 "rendering { render-pass { framebuffer-id = default; scene-id = S } }"));
    EXPECT_EQ(
        read("\n# moved\n" +
             tml("rendering { render-pass { scene-id = S; framebuffer-id = default } } scenes { scene {"
                 "entity { entity { mesh-component { mesh-id = M } } transform-component { scale 20 3 } } id = S } }"
                 "resources { mesh { points { 1 2 } vertex-layout { x y } id = M } }")),
        usual);
    EXPECT_EQ(problems, Diagnostics{});
}

TEST_F(SceneFile, PathsOpenAsWindowsUsersTypeThem) {
    folder.write("textures/new été.png", Image{{1, 1}});
    for (const std::string path :
         {R"(textures\new été.png)", R"("textures\new été.png")", R"(".\textures\\new été.png")"})
        EXPECT_EQ(faults(scene_of("texture { id = T; filename = " + path + "}", "")), "") << path;
}

TEST_F(SceneFile, WhatTheShaderDisagreesWithIsAWarningAtItsLine) {
    folder.write("a.vert", "attribute vec4 p; uniform vec3 light; uniform bool on; void main() { gl_Position = p; }");
    EXPECT_EQ(faults(scene_of("shader { id = F; vertex = a.vert; uniform vec2 light = 1 2; uniform int on = 1; uniform "
                              "float ligth = 1; attribute p = 2 3 }",
                              "entity { shader-component { shader-id = F } entity {" + square + "} }")),
              "uniform-type:vec2, not-in-shader:ligth, attribute-range:2 3");
    EXPECT_FALSE(has_errors(problems));
}

TEST_F(SceneFile, SlipsThatWouldDrawNothingInSilenceAreWarnedOf) {
    folder.write(
        "a.vert",
        "#version 330\nin vec4 p; uniform mat4 m; out vec2 uv; void main() { uv = p.xy; gl_Position = m * p; }");
    folder.write("a.frag", "#version 330\nin vec2 UV, unread; out vec4 o; void main() { o = UV.xyxy; }");
    EXPECT_EQ(faults(scene_of("shader { id = F; vertex = a.vert; fragment = a.frag }", "",
                              "clear-color = 255 0 0 255; projection-matrix { perspective = 60 1 0 9 }")),
              "unset-uniform:F, unset-varying:F, out-of-range:255 0 0 255, out-of-range:60, out-of-range:0");
}

TEST_F(SceneFile, AUniformOrASamplerThatNothingFeedsIsWarnedOf) {
    folder.write("a.frag", fill_with("texture2D(image, vec2(u_time + k))",
                                     "uniform sampler2D image; uniform float u_time, unread, k = 1.0;"));
    const auto pass = [&](const std::string& shader, const std::string& more) {
        return faults(tml("resources { texture { id = T; color = 1 1 1 1 } shader { id = F; fragment = a.frag;" +
                          shader + "} } rendering { render-pass { framebuffer-id = default; shader-id = F;" + more +
                          "} }"));
    };
    ASSERT_EQ(pass("", ""), "unset-uniform:F, unset-sampler:F");
    EXPECT_EQ(problems[0].help, "add a line such as uniform float u_time = time");
    EXPECT_EQ(problems[1].help, "add texture image = ID to this shader's pass");
    EXPECT_EQ(pass("uniform float u_time = time", "texture image = T"), "");
}

TEST_F(SceneFile, AVertexStageWithNoPositionIsWarnedOf) {
    const auto shader = [&](const std::string& body, const std::string& lines) {
        folder.write("a.vert", "attribute vec3 p, n; varying vec3 v; void main() { v = n;" + body + "}");
        return faults(scene_of("shader { id = F; vertex = a.vert;" + lines + "}", ""));
    };
    EXPECT_EQ(shader("", ""), "unset-position:F");
    ASSERT_EQ(shader("gl_Position = p.xyzz;", "attribute n = 3 3"), "unset-input:attribute");
    EXPECT_EQ(problems[0].help, "give every input a line; for the position, attribute p = 0 3");
    EXPECT_EQ(shader("gl_Position = p.xyzz;", "attribute p = 0 3"), "");
    EXPECT_EQ(shader("gl_Position = gl_Vertex;", "attribute n = 3 3"), "");
}

TEST_F(SceneFile, AnImageOrABufferThatThePassDoesNotGiveIsWarnedOf) {
    folder.write("a.comp",
                 "#version 430\nlayout(binding = 2, rgba8) writeonly uniform image2D shown;\n"
                 "layout(std430, binding = 1) buffer Data { float d[]; };\n"
                 "layout(binding = 3) buffer Spare { float spare; }; layout(binding = 4) uniform image2D unused;\n"
                 "void main() { imageStore(shown, ivec2(0), vec4(d[0])); }");
    const auto pass = [&](const std::string& lines) {
        return faults(
            tml("resources { framebuffer { id = FB } buffer { id = B; bytes = 4 }"
                "shader { id = C; compute = a.comp } } scenes { scene { id = S } }"
                "rendering { render-pass { shader-id = C; dispatch = 1;" +
                lines + "} render-pass { framebuffer-id = default; scene-id = S } }"));
    };
    ASSERT_EQ(pass("image 1 = FB; buffer 1 = B"), "unset-binding:render-pass");
    EXPECT_EQ(problems[0].help, "add image 2 = ID to this pass");
    ASSERT_EQ(pass("image 2 = FB"), "unset-binding:render-pass");
    EXPECT_EQ(problems[0].help, "add buffer 1 = ID to this pass");
    EXPECT_EQ(pass("image 2 = FB; buffer 1 = B"), "");
    EXPECT_EQ(pass("image 2 = FP; buffer 1 = B"), "unknown-id:FP");
}

TEST_F(SceneFile, ReadingWhatAFramebufferNeverGetsNamesTheLineToAdd) {
    folder.write("a.frag", fill_with("texture2D(image, vec2(0))", "uniform sampler2D image;"));
    const auto reading = [&](const std::string& id, const std::string& keys, const std::string& first_pass) {
        return faults(tml("resources { framebuffer { id = FB;" + keys + "} shader { id = F; fragment = a.frag } }" +
                          "scenes { scene { id = S } } rendering { render-pass { scene-id = S;" + first_pass +
                          "} render-pass { shader-id = F; texture image = " + id + "} }"));
    };
    EXPECT_EQ(reading("FB", "", "framebuffer-id = default"), "never-written:render-pass");
    EXPECT_EQ(reading("FB", "initial = white", "framebuffer-id = default"), "");
    EXPECT_EQ(reading("FB", "", "framebuffer-id = FB"), "");
    ASSERT_EQ(reading("FB.depth", "depth = true", "framebuffer-id = FB"), "never-written:render-pass");
    EXPECT_EQ(problems[0].help, "add depth-test = true to a pass with framebuffer-id = FB");
    EXPECT_EQ(reading("FB.depth", "depth = true", "framebuffer-id = FB; depth-test = true"), "");
    ASSERT_EQ(reading("FB.depth", "", "framebuffer-id = FB"), "unknown-id:FB.depth");
    EXPECT_EQ(problems[0].help, "give the framebuffer 'FB' depth = true");
    ASSERT_EQ(reading("FB.2", "", "framebuffer-id = FB"), "unknown-id:FB.2");
    EXPECT_EQ(problems[0].help, "give the framebuffer 'FB' targets = 3");
}

TEST_F(SceneFile, ASlipOfTypingOrATypeThatScenesLackGetsItsOwnMend) {
    folder.write("a.frag", fill_with("c, n", "uniform vec3 c; uniform uint n;"));
    for (const std::string value : {"_i (1 / 2) 1 1", "1 1 _i(1/2)", "1 1 _i (1 / 2)"}) {
        read(shaded_square("a.frag", "uniform vec3 c = " + value));
        EXPECT_EQ(problems.at(0).message, "this expression lacks spaces round its brackets") << value;
    }
    read(shaded_square("a.frag", "uniform vec3 c = 1 1 1; uniform int n = 1"));
    EXPECT_EQ(problems.at(0).help, "a scene has no uint: declare it as int in the shader, and convert it there");
    for (const std::string line : {"id\u00A0= A", "active = true\u00A0", "mesh-component { mesh-id =\u00A0SQUARE }"}) {
        read(scene_of("", "entity {" + line + "}"));
        EXPECT_EQ(problems.at(0).message, "there is a no-break space (U+00A0) in this") << line;
    }
}

TEST_F(SceneFile, APivotInPixelsIsWarnedOf) {
    const auto sprite = [&](const std::string& pivot) {
        return faults(scene_of("texture { id = T; color = 1 1 1 1 }",
                               "entity { sprite-component { atlas-id = T; pivot = " + pivot + "} }"));
    };
    EXPECT_EQ(sprite("35 23"), "out-of-range:35 23");
    EXPECT_EQ(sprite("0.5 -1.5"), "");
}

TEST_F(SceneFile, CharactersThatTheFontLacksAreListed) {
    folder.write("a.png", Image{{8, 8}});
    folder.write("a.gorilla",
                 "[Texture]\nfile a.png\n[Sprites]\nété 0 0 4 4\n[Font.1]\nlineheight 4\nspacelength 1\n"
                 "letterspacing 0\nmonowidth 4\nbaseline 4\nrange 33 126\nglyph_97 0 0 4 4\n");
    const auto shown = [&](const std::string& line) {
        return faults(scene_of("atlas { id = A; filename = a.gorilla }",
                               "entity { text-component { font-id = A;" + line + "} }"));
    };
    ASSERT_EQ(shown("text = a π b π"), "missing-glyph:a π b π");
    EXPECT_EQ(problems[0].message, "the text is shown without 'π', 'b', which the font lacks");
    EXPECT_EQ(shown("markup = %1π"), "missing-glyph:%1π");
    EXPECT_EQ(shown(R"(markup = "%1a %:été%\n{time}")"), "");
}

TEST_F(SceneFile, TextThatIsNearlyALiveValueIsWarnedOf) {
    const auto shown = [&](const std::string& text) {
        return faults(scene_of("", "entity { text-component { text = \"" + text + "\" } }"));
    };
    for (const std::string slip : {"{frames}", "{Time}", "{time:12}"})
        EXPECT_TRUE(shown(slip).starts_with("live-value")) << slip;
    EXPECT_EQ(shown("{frame} {time:2} {{frames} {x} {} {"), "");
}

TEST_F(SceneFile, AGeometryStageMustTakeThePrimitiveThatItIsGiven) {
    const auto drawn = [&](const std::string& layout, const std::string& more = "") {
        folder.write("a.geom", "#version 400\n" + layout + "\nlayout(points, max_vertices = 1) out; void main() {}");
        return faults(scene_of("shader { id = F; geometry = a.geom;" + more + "}",
                               "entity { shader-component { shader-id = F }" + square + "}"));
    };
    ASSERT_EQ(drawn("layout(points) in;"), "geometry-input:a.geom");
    EXPECT_EQ(problems[0].message, "this geometry stage takes points, but mesh 'SQUARE' gives it triangles");
    EXPECT_EQ(problems[0].help, "declare layout(triangles) in; there, or draw points");
    EXPECT_EQ(drawn("layout(triangles_adjacency) in;"), "geometry-input:a.geom");
    EXPECT_EQ(drawn("layout(invocations = 2, triangles) in;"), "");
    EXPECT_EQ(drawn("#if 0\nlayout(points) in;\n#else\nlayout(triangles) in;\n#endif"), "");

    folder.write("a.tese", "#version 400\nlayout(quads, point_mode) in; void main() {}");
    EXPECT_EQ(drawn("layout(points) in;", "tess-evaluation = a.tese"), "");
    EXPECT_EQ(drawn("layout(triangles) in;", "tess-evaluation = a.tese"), "geometry-input:a.geom");
}

TEST_F(SceneFile, AmongThousandsOfMisspeltUniformsOnlyTheFirstAreMended) {
    std::string source;
    std::string lines;
    for (int i = 0; i < 5000; ++i) {
        source += fmt::format("uniform float amount{};\n", i);
        lines += fmt::format("uniform float amuont{} = 1;", i);
    }
    folder.write("a.frag", fill_with("1", source));
    read(shaded_square("a.frag", lines));
    EXPECT_EQ(problems.at(0).help, "did you mean 'amount0'?");
    EXPECT_EQ(problems.at(999).help, "declare it there, or remove this line");
}

TEST_F(SceneFile, ResourcesThatReadOneFileAlikeShareWhatIsInIt) {
    folder.write("a.png", Image{{8, 8}});
    folder.write("a.gorilla", "[Texture]\nfile a.png\n[Sprites]\none 0 0 4 4\n");
    folder.write("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    const auto project = read(scene_of(
        "atlas { id = A; filename = a.gorilla } atlas { id = B; filename = a.gorilla; filter = linear }"
        "letters { id = C; filename = a.png; cell-size = 4 4 } letters { id = D; filename = a.png; cell-size = 2 2 }"
        "mesh { id = M; filename = a.obj } mesh { id = N; filename = a.obj } mesh { id = O; filename = a.obj; fit = 4 "
        "}",
        ""));
    ASSERT_EQ(problems, Diagnostics{});
    EXPECT_EQ(project.atlases[0].atlas.get(), project.atlases[1].atlas.get());
    EXPECT_NE(project.atlases[0].filter, project.atlases[1].filter);
    EXPECT_FALSE(project.atlases[2].atlas == project.atlases[3].atlas);
    EXPECT_EQ(project.meshes[0].mesh.get(), project.meshes[1].mesh.get());
    EXPECT_FALSE(project.meshes[0].mesh == project.meshes[2].mesh);
}

TEST_F(SceneFile, AModelIsDrawnByItsOwnEntityWithItsOwnSettings) {
    const auto project = read(scene_of("mesh { id = M; shape = cube; scale-for-show-normals = 3 }",
                                       "entity { transform-component { scale 2 2 } mesh-component { mesh-id = M } }"));
    const scene::SceneDesc& scene = project.scenes.at(0);
    const scene::Draw& draw = scene.draws.list.at(0);
    EXPECT_EQ(scene.entities.at(draw.entity).transform[0][0], 2);
    EXPECT_EQ(project.meshes.at(draw.mesh).mesh->normal_length, 3);
}

TEST_F(SceneFile, TheFileOfALogicMayHaveSpacesInItsName) {
    folder.write("my script.c", "text");
    const auto project = read(scene_of("", "entity { logic-component { file-logic my script.c } }"));
    ASSERT_EQ(problems, Diagnostics{});
    EXPECT_EQ(project.scenes.at(0).logics.at(0).arguments.at(0).contents, "text");
}

TEST_F(SceneFile, AnAttributeThatOverlapsSeveralIsReportedOnce) {
    folder.write("a.vert", "attribute vec4 a, b, c; void main() { gl_Position = a + b + c; }");
    EXPECT_EQ(faults(scene_of("shader { id = F; vertex = a.vert; attribute a = 0 1; attribute b = 1 1;"
                              "attribute c = 0 2 }",
                              "")),
              "attribute-overlap:0 2");
}

TEST_F(SceneFile, PassesAreCheckedAsAWhole) {
    const auto passes = [](const std::string& last) {
        return tml(
            "resources { framebuffer { id = FB; size = 8 window-size } mesh { id = SQUARE } }"
            "scenes { scene { id = S; entity { texture-component { tex-id-unit-3 = FB }" +
            square +
            "} } }"
            "rendering { render-pass { framebuffer-id = FB; scene-id = S }" +
            last + "}");
    };
    EXPECT_EQ(faults(passes("render-pass { framebuffer-id = default; scene-id = S }")), "samples-own-target:FB");
    EXPECT_EQ(faults(passes("")), "last-pass:FB, samples-own-target:FB");
    EXPECT_EQ(faults(scene_of("", "", "projection-matrix { frustum = -1 1 -1 1 1 9; ortho = 0 0 0 1 0 1 }")),
              "several-projections:ortho, out-of-range:0 0 0 1 0 1");
}

TEST_F(SceneFile, WhatGlslSceneIgnoresIsOnlyAWarning) {
    const auto plain = read(scene_of("", ""));
    const auto text = tml("context { rendering_api = opengl 2.1 }") + scene_of("", "") +
                      tml("notes { to do } rendering { render-pass }");
    EXPECT_EQ(faults(text), "context:rendering_api, no-effect:notes, no-effect:rendering");
    EXPECT_EQ(read(text), plain);
    EXPECT_FALSE(has_errors(problems));
}

TEST_F(SceneFile, MeshRowsAreCounted) {
    EXPECT_EQ(faults(mesh("triangles { 0 0; 1 1 }")), "wrong-count:triangles");
    EXPECT_EQ(faults(mesh("points { 0 0 0 }")), "wrong-count:0 0 0");
    EXPECT_EQ(faults(mesh("quads { 0 0; 1 1 } points { 0 0 }")), "left-over-rows:quads, mixed-blocks:quads");
}

TEST_F(SceneFile, SizesPastTheLimitsAreRefusedAtOnce) {
    EXPECT_EQ(faults(mesh("triangle-mesh 2000000 2000000 { 0 0; 1 0; 0 1 }")), "limit:2000000 2000000");
    EXPECT_EQ(faults(scene_of("framebuffer { id = FB; size = 100000 4 }", "")), "out-of-range:100000");
}

TEST_F(SceneFile, ARectangleFollowsItsEdgesAndAveragesTheRest) {
    const auto project =
        read(scene_of("mesh { id = M; vertex-layout { x y s0 t0 r g b } rects { 0 0 0 1 0 0 0; 4 2 1 0 1 1 1 } }", ""));
    const auto& rows = project.meshes.at(0).mesh->vertices;
    EXPECT_EQ(std::vector(rows.begin() + 7, rows.begin() + 14), (std::vector<float>{4, 0, 1, 1, 0.5, 0.5, 0.5}));
}

TEST_F(SceneFile, ACopyCycleIsAWarningThatListsTheUsersNames) {
    EXPECT_EQ(faults(scene_of("colors { id = C; channel SUN { copy = MOON } channel MOON { copy = SUN } }", "")),
              "copy-cycle:channel SUN");
    EXPECT_NE(problems.at(0).message.find("MOON"), std::string::npos);
}

TEST_F(SceneFile, FiguresNameWhatIsMissing) {
    EXPECT_EQ(faults(scene_of("colors { id = C; channel SUN }",
                              "entity { color-component { channel = C SUM } text-component { markup = \"a %:no% b\"; "
                              "color = 255 0 0 } }")),
              "unknown-id:SUM, unknown-sprite:no, out-of-range:255 0 0");
}

TEST_F(SceneFile, AnyDamageToARealSceneGivesLocatedProblemsAndNoCrash) {
    const auto whole = contents_of(source_path("tests/scenes/tml-templates/scene.tml")) +
                       contents_of(source_path("examples/orbits/scene.tml"));
    const auto words = split_words(whole, " \t\n");
    EXPECT_TRUE(rc::check([&] {
        auto text = whole;
        for (int edits = *rc::gen::inRange(1, 6); edits > 0; --edits) {
            const auto word = *rc::gen::elementOf(words);
            text.replace(std::min<std::size_t>(word.data() - whole.data(), text.size()), word.size(),
                         *rc::gen::elementOf(words));
        }
        read(text);
        for (const auto& problem : problems) RC_ASSERT(problem.line > 0 && problem.column > 0);
    }));
}

}  // namespace
}  // namespace limn::test
