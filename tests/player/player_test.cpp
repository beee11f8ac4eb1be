#include <fmt/core.h>

#include "limn/logic.hpp"
#include "player/projects.hpp"

namespace limn::test {
namespace {

struct Scenes : Playing {};

const std::string script_head = "#include <capi/ecs/entity.h>\nvoid update(void* self, Entity* e, Properties* p) {\n";
const std::string scripted =
    scene_of("", "entity { logic-component { script-logic a.c } transform-component { scale 0.5 1 }" + square + "}");

TEST_F(Scenes, AShaderErrorNamesTheUsersFileLineAndWord) {
    folder.write(
        "a.vert",
        "#version 120\r\n// é\r\nvoid main() {\r\n\tvec4 place = ftransform();\r\n\tgl_Position = plcae;\r\n}");
    folder.write("scene.tml", scene_of("shader { id = A; vertex = a.vert }", "entity { bogus = 1 }"));
    const auto problems = Player(folder.path()).load();
    ASSERT_EQ(places_of(problems), "shader@5:16 unknown-key@16:4");
    EXPECT_EQ(problems[0].file, folder / "a.vert");
    EXPECT_EQ(problems[0].help, "did you mean 'place'?");
}

TEST_F(Scenes, ABadReloadKeepsThePictureAndTheMendAppliesAllThatWasSaved) {
    const auto scene = [](const std::string& blue_part) {
        return shaded_square("a.frag", "uniform float b = " + blue_part);
    };
    folder.write("a.frag", fill_with("1, 0, b, 1", "uniform float b;"));
    auto player = open(scene("0"));
    folder.write("a.frag", "void main() {");
    EXPECT_TRUE(has_errors(player.load()));
    folder.write("scene.tml", scene("1"));
    EXPECT_TRUE(has_errors(player.load()));
    EXPECT_EQ(frame_of(player).at(9, 9), red);

    folder.write("a.frag", fill_with("0, 0, b, 1", "uniform float b;"));
    EXPECT_EQ(player.load(), Diagnostics{});
    EXPECT_EQ(frame_of(player).at(9, 9), blue);
}

TEST_F(Scenes, AUniformThatIsNoLongerListedGoesBackToItsInitialValue) {
    folder.write("a.frag", fill_with("0, g, 0, 1", "#version 120\nuniform float g = 1.0;"));
    auto player = open(shaded_square("a.frag", "uniform float g = 0"));
    EXPECT_EQ(frame_of(player).at(9, 9), black);
    folder.write("scene.tml", shaded_square("a.frag"));
    ASSERT_EQ(player.load(), Diagnostics{});
    EXPECT_EQ(frame_of(player).at(9, 9), green);
}

TEST_F(Scenes, AShaderThatOnlyCopiesUniformsIsRightOnEveryFrame) {
    folder.write("a.frag", fill_with("rg, b, 1", "uniform vec2 rg; uniform float b;"));
    auto player = open(shaded_square("a.frag", "uniform vec2 rg = 0 1; uniform float b = 0"));
    for (int frame = 0; frame < 3; ++frame) EXPECT_EQ(frame_of(player, frame).at(9, 9), green);
}

TEST_F(Scenes, APictureShrunkToFitIsTheSameEveryTime) {
    options.size = {96, 64};
    Player player{source_path("examples/lantern"), options};
    ASSERT_EQ(player.load(), Diagnostics{});
    const Image first = frame_of(player, 9);
    for (int again = 0; again < 5; ++again) EXPECT_TRUE(same_picture(frame_of(player, 9), first));
}

TEST_F(Scenes, TheCameraFollowsItsKeysAndSurvivesAReload) {
    const auto scene = [](const std::string& more) {
        return scene_of("", "entity {" + square + "}" + more,
                        "projection-matrix { perspective-degree = 90 1 0.1 99 } view-matrix { look-at = 0 0 4; camera "
                        "= true 2 4 }");
    };
    auto player = open(scene(""));
    const auto hold = [&](const char* key, double seconds) {
        Input input{.frame = 1, .delta = seconds, .size = {64, 64}};
        input.controls.keys.set(static_cast<std::size_t>(*key_named(key)));
        player.step(input);
        return player.capture();
    };
    EXPECT_EQ(hold("A", 1).at(20, 32), black);
    const Image nearer = hold("Return", 1);
    EXPECT_EQ(nearer.at(17, 32), white);
    EXPECT_EQ(nearer.at(15, 32), black);

    folder.write("scene.tml", scene("entity;"));
    ASSERT_EQ(player.load(), Diagnostics{});
    EXPECT_EQ(hold("A", 1), nearer);
    EXPECT_EQ(hold("Left", 0.7).at(30, 32), black);
    EXPECT_EQ(player.capture().at(55, 32), white);
}

TEST_F(Scenes, AFramebufferWrittenLaterShowsThePreviousFrameHoweverItIsReached) {
    folder.write("a.frag", fill_with("t, 0, 0, 1", "uniform float t;"));
    options.fps = 5;
    auto player =
        open(tml("resources { framebuffer { id = FB; size = 4 4 } framebuffer { id = COPY; size = window-size }"
                 "shader { id = F; fragment = a.frag; uniform float t = time }"
                 "mesh { id = SQUARE; vertex-layout { x y } rects { -1 -1; 1 1 } } } scenes {"
                 "scene { id = TIME; entity { shader-component { shader-id = F }" +
                 square +
                 "} }"
                 "scene { id = FB; entity { texture-component { tex-id-unit-0 = FB }" +
                 square +
                 "} }"
                 "scene { id = COPY; entity { texture-component { tex-id-unit-0 = COPY }" +
                 square +
                 "} } } rendering {"
                 "render-pass { framebuffer-id = COPY; clear-color = 0 0 0 1; scene-id = FB }"
                 "render-pass { framebuffer-id = FB; clear-color = 0 0 0 1; scene-id = TIME }"
                 "render-pass { framebuffer-id = default; scene-id = COPY } }"));
    EXPECT_EQ(frame_of(player, 4).at(9, 9), (Rgba{153, 0, 0}));
    EXPECT_EQ(frame_of(player, 0).at(9, 9), white);
    EXPECT_EQ(frame_of(player, 2).at(9, 9), (Rgba{51, 0, 0}));
}

TEST_F(Scenes, KeptAlphaIsStraightAndCoverageAddsUp) {
    folder.write("a.frag", fill_with("1, 0, 0, 0.5"));
    options.alpha = true;
    const Image kept = picture(scene_of(
        "shader { id = F; fragment = a.frag }",
        "entity { shader-component { shader-id = F }" + square + "entity {" + square + "} }", "clear-color = 0 1 0 0"));
    EXPECT_TRUE(same_picture(kept, Image{kept.size, {255, 0, 0, 191}}, 1));
}

TEST_F(Scenes, AWheelThatSlidesAndTurnsGoesStraightAndReturnsToItsStart) {
    const auto wheel = [](const std::string& x, const std::string& logics) {
        return scene_of("",
                        "entity { transform-component { translate " + x + " 32; scale 4 4 } logic-component {" +
                            logics + "}" + square + "}",
                        "projection-matrix { ortho = window-size }");
    };
    options.fps = 10;
    for (const std::string logics :
         {"slide-logic 40 0 0 0.4; rotate-logic 900 0 0 1", "rotate-logic 900 0 0 1; slide-logic 40 0 0 0.4"}) {
        std::vector<Image> stills;
        for (const auto* x : {"8", "18", "28", "38"}) stills.push_back(picture(wheel(x, "rotate-logic 0 0 0 1")));
        auto player = open(wheel("8", logics));
        for (std::size_t frame = 0; frame < 11; ++frame)
            EXPECT_EQ(frame_of(player, static_cast<std::int64_t>(frame)), stills[frame % 4]) << logics << frame;

        folder.write("scene.tml", wheel("-2", logics));
        ASSERT_EQ(player.load(), Diagnostics{});
        EXPECT_EQ(frame_of(player, 11), stills[2]) << logics;
    }
}

TEST_F(Scenes, AChainOf5000EntitiesDraws) {
    std::string chain;
    for (int i = 0; i < 5000; ++i) chain += "entity {";
    EXPECT_EQ(picture(scene_of("", chain + square + std::string(5000, '}'))).at(9, 9), white);
}

TEST_F(Scenes, DraggingPansTheSandboxSurface) {
    folder.write("a.vert",
                 "attribute vec2 p, s; varying vec2 at; void main() { at = s; gl_Position = vec4(p, 0, 1); }");
    folder.write("a.frag", fill_with("step(0.0, at.x)", "varying vec2 at;"));
    options.replay = folder.write("drag", "1 mouse 10 10\n1 press left\n2 mouse 26 10\n3 release left\n4 mouse 60 10");
    const Image panned = picture(
        scene_of("shader { id = F; vertex = a.vert; fragment = a.frag; attribute p = 0 2; attribute s = 2 2 }",
                 "entity { logic-component { glsl-sandbox-logic } shader-component { shader-id = F }" + square + "}"),
        9);
    EXPECT_EQ(panned.at(47, 9), black);
    EXPECT_EQ(panned.at(48, 9), white);
}

TEST_F(Scenes, AScriptRunsOnlyWhenTrusted) {
    const auto witness = folder / "ran";
    folder.write("a.c", "#include <stdio.h>\n" + script_head + "fclose(fopen(\"" + witness.native() + "\", \"w\")); }");
    folder.write("scene.tml", scripted);
    const auto refused = Player(folder.path()).load();
    ASSERT_TRUE(has_errors(refused));
    EXPECT_NE(refused[0].message.find("--trust"), std::string::npos);

    options.scripts = Scripts::skip;
    EXPECT_EQ(picture(scripted).at(32, 32), white);
    EXPECT_FALSE(exists(witness));
    options.scripts = Scripts::run;
    EXPECT_EQ(picture(scripted).at(32, 32), white);
    EXPECT_TRUE(exists(witness));
}

TEST_F(Scenes, AScriptKeepsItsStateUntilItsOwnFileChangesAndItsErrorsAreLocated) {
    options.scripts = Scripts::run;
    folder.write("a.c", "int n;\n" + script_head +
                            "float big = 16777217.0; if (++n == 2) transformTranslate2f(entityTransformComponent(e), "
                            "big - 16777216.0, 0); }");
    auto player = open(scripted);
    const auto step = [&] {
        player.step({.size = {64, 64}});
        return player.capture().at(60, 32);
    };
    EXPECT_EQ(step(), black);
    folder.write("scene.tml", "# edited\n" + scripted);
    ASSERT_EQ(player.load(), Diagnostics{});
    EXPECT_EQ(step(), white);

    folder.write("a.c", script_head + "\n  oops; }");
    EXPECT_EQ(places_of(player.load()), "script@4:3");
    folder.write("a.c", script_head + "  nowhere(); }");
    EXPECT_EQ(places_of(player.load()), "script@3:3");
    folder.write(
        "a.c",
        script_head +
            "transformReset(entityTransformComponent(e)); transformScale2f(entityTransformComponent(e), 0.1, 1); }");
    ASSERT_EQ(player.load(), Diagnostics{});
    EXPECT_EQ(step(), black);
}

TEST_F(Scenes, AScriptThatCrashesIsStoppedAndTheSceneCarriesOn) {
    options.scripts = Scripts::run;
    for (const std::string mistake : {"*(int*)self = 1;", "int n = 0; n = 1 / n;", "update(self, e, p);"}) {
        folder.write("a.c", fmt::format("{}transformScale2f(0, 0, 0); {} }}", script_head, mistake));
        auto player = open(scripted);
        EXPECT_EQ(places_of(player.seek(5)), "script@2:6") << mistake;
        EXPECT_EQ(player.capture().at(32, 32), white);
    }
}

TEST_F(Scenes, RareBuiltInsHaveTheValuesOfFixedFunction) {
    folder.write("a.png", red_above_blue());
    const auto drawn = [&](const std::string& stage, const std::string& source, const std::string& more = "") {
        folder.write("a.glsl", source);
        return picture(scene_of(
            "texture { id = T; filename = a.png } shader { id = F;" + stage + " = a.glsl;" + more + "}",
            "entity { shader-component { shader-id = F } texture-component { tex-id-unit-0 = T }" + square + "}"));
    };
    const auto vertex = [](const std::string& lines) {
        return "void main() { gl_Position = ftransform();" + lines + "}";
    };
    EXPECT_TRUE(same_picture(drawn("fragment", fill_with("gl_SecondaryColor.rg, 1.0 - gl_FogFragCoord, 1")),
                             Image{{64, 64}, blue}));
    const Image plain = drawn("vertex", vertex("gl_TexCoord[0].st = gl_MultiTexCoord0.st;"));
    EXPECT_EQ(plain.at(9, 9), red);
    EXPECT_TRUE(same_picture(drawn("vertex", vertex("gl_TexCoord[0] = gl_MultiTexCoord0 * 2.0;")), plain));
    EXPECT_TRUE(same_picture(
        drawn("vertex", "#version 130\n#define TC(n) gl_MultiTexCoord##n\n" + vertex("gl_TexCoord[0] = TC(0);")),
        plain));
    EXPECT_EQ(drawn("vertex",
                    "attribute vec2 p; void main() { gl_Position = vec4(p, 0, 1); gl_FrontColor = gl_Color; "
                    "gl_TexCoord[0] = vec4(0.5, 0.75, 0, 1); }",
                    "attribute p = 0 2")
                  .at(9, 9),
              red);
}

TEST_F(Scenes, AQuadSplitsFromItsFirstCorner) {
    const Image dart = picture(
        scene_of("", "entity { mesh-component { mesh { vertex-layout { x y } quads { 0 1; -1 -1; 0 0; 1 -1 } } } }"));
    EXPECT_EQ(dart.at(32, 20), white);
    EXPECT_EQ(dart.at(32, 50), black);
}

TEST_F(Scenes, AProgramsOwnLogicMovesItsEntityAndDrawsOnACanvas) {
    struct Slide : Logic {
        float speed = 0;
        void update(LogicContext& entity) override {
            entity.transform()[3].x += speed * static_cast<float>(entity.elapsed());
        }
        void draw(const LogicContext& /*entity*/, const Canvas& canvas) const override {
            canvas.rectangle({0, 0, 4, 4}, green);
        }
    };
    const LogicType slide{{"slide-logic", {{"speed"}}, true}, Pace::stepped, [](LogicSetup& setup) {
                              auto logic = std::make_unique<Slide>();
                              logic->speed = setup.arguments[0].number;
                              return logic;
                          }};
    options.logics = {&slide, 1};
    const Image moved = picture(scene_of("", "entity { logic-component { slide-logic 20 } }"), 60);
    EXPECT_EQ(moved.at(21, 1), green);
    EXPECT_EQ(moved.at(1, 1), black);
}

TEST_F(Scenes, ASelectionOpensTheProjectItNames) {
    folder.write("scenes/selection.tml", "# pick\nscene-name = two/\nscene-name = one\n");
    folder.write("scenes/two/scene.tml", scene_of("", "", "clear-color = 0 1 0 1"));
    Player player{folder.path(), options};
    ASSERT_EQ(player.load(), Diagnostics{});
    EXPECT_EQ(frame_of(player).at(0, 0), green);
}

}  // namespace
}  // namespace limn::test
