#include <algorithm>

#include "player/projects.hpp"

namespace limn::test {
namespace {

/// flag.png is 4x4: red above, blue below.
struct Figures : Playing {
    const std::string flag = "texture { id = FLAG; filename = flag.png; mag-filter = nearest }";

    Figures() {
        Image image{{4, 4}, blue};
        std::fill_n(image.pixels.begin(), 8, red);
        folder.write("flag.png", image);
    }

    static std::string at(const std::string& place, const std::string& components) {
        return "entity { transform-component { translate " + place + "}" + components + "}";
    }
    static std::string box(const std::string& keys) {
        return "shape-component { rectangle { box = 0 0 8 8;" + keys + "} }";
    }
    static long ink(const Image& image) {
        return std::ranges::count_if(image.pixels, [](Rgba pixel) { return pixel != black; });
    }
};

TEST_F(Figures, StandUprightUnderEitherYDirectionAndOnAPlaneIn3D) {
    const std::string content =
        "sprite-component { atlas-id = FLAG; pivot = 0.5 0.5; size = 16 16 } text-component { text = Fy }";
    const Image down = picture(scene_of(flag, at("32 32", content)));
    EXPECT_EQ(down.at(25, 25), red);
    EXPECT_EQ(down.at(25, 38), blue);
    for (const auto* pass :
         {"projection-matrix { ortho = window-size }", "projection-matrix { ortho = 0 64 64 0 -1 1 }",
          "depth-test = true; projection-matrix { perspective-degree = 90 1 1 99 } view-matrix { look-at = 32 32 32 32 "
          "32 0 }"})
        EXPECT_TRUE(same_picture(picture(scene_of(flag, at("32 32", content), pass)), down, 3)) << pass;
}

TEST_F(Figures, AndMeshesAreDrawnInFileOrder) {
    const Image image =
        picture(scene_of("",
                         at("0 0", box("color = red")) + "entity { transform-component { translate 8 8; scale 4 4 }" +
                             square + "}" + at("8 8", box("color = #00ff00")),
                         "projection-matrix { ortho = window-size-top-left }"));
    EXPECT_EQ(image.at(2, 2), red);
    EXPECT_EQ(image.at(6, 6), white);
    EXPECT_EQ(image.at(10, 10), green);
}

TEST_F(Figures, AGradientMayFadeInFromNothing) {
    for (const std::string fill : {"", "sprite = FLAG"}) {
        const Image image =
            picture(scene_of(flag, at("0 0", box("color = 1 0 0 0; gradient west-east = red;" + fill))));
        EXPECT_NEAR(image.at(0, 1).r, 16, 1) << fill;
        EXPECT_NEAR(image.at(7, 1).r, 239, 1) << fill;
    }
}

TEST_F(Figures, LayersSortAndTheirAlphaMultipliesDownTheTree) {
    const Image image = picture(
        scene_of("", "entity { layer-component { index = 1; alpha = 0.5 } entity { layer-component { alpha = 0.4 }" +
                         box("color = red") + "} } entity {" + box("color = blue") + "}"));
    EXPECT_TRUE(same_picture(Image{{1, 1}, image.at(2, 2)}, Image{{1, 1}, {51, 0, 204}}, 1));
}

TEST_F(Figures, TakeTheUsersShaderWithTheirOwnCoordinates) {
    folder.write("a.vert",
                 "void main() { gl_TexCoord[0] = gl_MultiTexCoord0; gl_Position = gl_ModelViewProjectionMatrix * "
                 "(gl_Vertex * vec4(2, 1, 1, 1)); }");
    folder.write("a.frag", fill_with("texture2D(s, gl_TexCoord[0].st).brga", "uniform sampler2D s;"));
    const Image image =
        picture(scene_of(flag + "shader { id = F; vertex = a.vert; fragment = a.frag }",
                         at("10 10", "shader-component { shader-id = F } sprite-component { atlas-id = FLAG }")));
    EXPECT_EQ(image.at(17, 10), green);
    EXPECT_EQ(image.at(17, 13), red);
    EXPECT_EQ(ink(image), 32);
}

TEST_F(Figures, AShaderOfOneStageGetsTheOtherStagesColourAndCoordinates) {
    const auto drawn = [&](const std::string& stages) {
        const std::string shaded = stages.empty() ? "" : "shader-component { shader-id = F }";
        return picture(scene_of(flag + (stages.empty() ? "" : "shader { id = F;" + stages + "}"),
                                at("9 9", shaded + "sprite-component { atlas-id = FLAG }" + box("color = #00ff0080"))));
    };
    const Image plain = drawn("");
    folder.write("new.frag",
                 "#version 330 core\nuniform sampler2D s; in vec2 uv; flat in vec4 v_color; in float other; out vec4 o;"
                 "void main() { o = texture(s, uv) * v_color + other; }");
    folder.write("old.frag",
                 fill_with("texture2D(s, texcoord) * gl_Color", "uniform sampler2D s; varying vec2 texcoord;"));
    folder.write("built-ins.frag", fill_with("texture2D(s, gl_TexCoord[0].st) * gl_Color + typo",
                                             "uniform sampler2D s; varying vec4 typo;"));
    folder.write("old.vert", "void main() { gl_Position = ftransform(); }");
    folder.write("new.vert", "#version 330 core\nvoid main() { gl_Position = ftransform(); }");
    for (const auto* stages : {"fragment = new.frag", "fragment = old.frag", "vertex = old.vert", "vertex = new.vert",
                               "vertex = old.vert; fragment = built-ins.frag"})
        EXPECT_TRUE(same_picture(drawn(stages), plain, 1)) << stages;
}

TEST_F(Figures, UnderAVertexShaderShareDrawsAndLookTheSame) {
    folder.write("a.vert",
                 "void main() { gl_TexCoord[0] = gl_MultiTexCoord0; gl_FrontColor = gl_Color; "
                 "gl_Position = gl_ModelViewProjectionMatrix * (gl_Vertex * vec4(2, 1, 1, 1)); }");
    folder.write("a.frag", fill_with("texture2D(s, gl_TexCoord[0].st).brga * gl_Color", "uniform sampler2D s;"));
    std::string crowd;
    for (int i = 0; i < 600; ++i)
        crowd += at(std::to_string(i * 7 % 61) + " " + std::to_string(i * 13 % 59),
                    "shader-component { shader-id = F }" +
                        (i % 200 == 199 ? box("color = #ff00ff80") : "sprite-component { atlas-id = FLAG }"));
    const auto scene = scene_of(flag + "shader { id = F; vertex = a.vert; fragment = a.frag }", crowd);
    auto batched = open(scene);
    const Image image = frame_of(batched);
    EXPECT_LT(batched.draw_calls(), 10);
    EXPECT_GT(ink(image), 3000);

    options.batch = false;
    auto single = open(scene);
    EXPECT_EQ(frame_of(single), image);
    EXPECT_EQ(single.draw_calls(), 600);
}

TEST_F(Figures, ManySpritesUnderAShaderThatOnlyMultipliesLookAsTheyDoWithNone) {
    folder.write("a.frag", fill_with("texture2D(s, gl_TexCoord[0].st) * gl_Color * vec4(one, one, one, 1)",
                                     "uniform sampler2D s; uniform float one;"));
    const auto crowd = [&](const std::string& shader) {
        std::string sprites;
        for (int i = 0; i < 600; ++i)
            sprites += at(std::to_string(i * 7 % 71 - 8) + " " + std::to_string(i * 13 % 73 - 8),
                          shader + "sprite-component { atlas-id = FLAG }");
        return scene_of(flag + "shader { id = F; fragment = a.frag; uniform float one = 1 }", sprites);
    };
    auto player = open(crowd("shader-component { shader-id = F }"));
    const Image plain = picture(crowd(""));
    for (int frame = 0; frame < 3; ++frame) EXPECT_TRUE(same_picture(frame_of(player, frame), plain)) << frame;
}

TEST_F(Figures, TextShowsVariablesAndLiveValuesAndIsRevealedInTime) {
    const auto text = [](const std::string& keys) {
        return tml("variables { N = 7 }") + scene_of("", "entity { text-component {" + keys + "} }");
    };
    EXPECT_EQ(picture(text("text = \"$(N) {frame} {time:1}\""), 30), picture(text("text = 7 30 0.5")));
    EXPECT_EQ(picture(text("text = abcdef; reveal = 4 0.5"), 60), picture(text("text = ab")));
    EXPECT_GT(ink(picture(text("text = ab"))), 20);
}

TEST_F(Figures, ALogicalSizeIsScaledByAWholeNumberAndCentred) {
    const Image image = picture(
        scene_of(flag, "entity { sprite-component { atlas-id = FLAG } }", "logical-size = 20 10; clear-color = black"));
    EXPECT_EQ(image.at(2, 17), red);
    EXPECT_EQ(image.at(13, 28), blue);
    EXPECT_EQ(ink(image), 12 * 12);
}

TEST_F(Figures, AnAtlasImageHotReloads) {
    auto player = open(scene_of("letters { id = L; filename = flag.png; cell-size = 4 2; first = 65 }",
                                "entity { text-component { font-id = L; text = B } }"));
    EXPECT_EQ(frame_of(player).at(1, 1), blue);
    folder.write("flag.png", Image{{4, 4}, green});
    ASSERT_EQ(player.load(), Diagnostics{});
    EXPECT_EQ(frame_of(player).at(1, 1), green);
}

const std::string theme =
    "colors { id = C; loop = 2; channel BG { rgb = 100 0 0 } channel INK { rgb = 0 0 200; opacity = 0.5 }"
    "channel GLOW { copy = INK; copy-opacity = true; blending = true } channel MINE { player = p1 }"
    "channel SLOW { rgb = black } fade SLOW { at = 0.5; duration = 1; rgb = 0 200 0 }"
    "pulse group 3 { at = 1; times = 0 1 0; rgb = #ff0000; only = detail } }";

struct Channels : Figures {
    Rgba corner(const std::string& entities, std::int64_t frame = 0, const std::string& more = "") const {
        return picture(scene_of(theme + more, entities, "clear-color = color C BG"), frame).at(2, 2);
    }
    static testing::AssertionResult near(Rgba got, Rgba wanted) {
        return same_picture(Image{{1, 1}, got}, Image{{1, 1}, wanted}, 1);
    }
};

TEST_F(Channels, AdditiveAddsAndNormalMixesOnMeshesAndFiguresAlike) {
    for (const auto& content : {square, box("")}) {
        EXPECT_TRUE(
            near(corner("entity { color-component { channel = C INK } entity {" + content + "} }"), {50, 0, 100}));
        EXPECT_TRUE(
            near(corner("entity { color-component { channel = C GLOW } entity {" + content + "} }"), {100, 0, 100}));
    }
}

TEST_F(Channels, FadeLoopAndFeedAUniform) {
    folder.write("a.frag", fill_with("c, 1", "uniform vec3 c;"));
    const std::string shader = "shader { id = F; fragment = a.frag; uniform vec3 c = color C SLOW }";
    const auto entity = "entity { shader-component { shader-id = F }" + square + "}";
    EXPECT_TRUE(near(corner(entity, 60, shader), {0, 100, 0}));
    EXPECT_TRUE(near(corner(entity, 110, shader), {0, 200, 0}));
    EXPECT_TRUE(near(corner(entity, 180, shader), {0, 100, 0}));
}

TEST_F(Channels, DetailHsvAndGroupsAreInheritedKeyByKey) {
    const auto under = [](const std::string& keys) {
        return "entity { color-component { channel = C BG; detail = WHITE; groups = 3 } entity { color-component {" +
               keys + "}" + square + "} }";
    };
    EXPECT_TRUE(near(corner(under("hsv = 120 1 2"), 70), {0, 200, 0}));
    EXPECT_TRUE(near(corner(under("part = detail"), 0), white));
    EXPECT_TRUE(near(corner(under("part = detail"), 70), red));
}

TEST_F(Channels, SetChangesThePlayerColoursAndAPaletteEntryFollows) {
    folder.write("white.png", Image{{4, 4}, white});
    options.settings = {{"p1", "0,255,0"}};
    EXPECT_EQ(corner("entity { text-component { font-id = L; markup = %3A } }", 0,
                     "letters { id = L; filename = white.png; cell-size = 4 4; first = 65; palette 3 = C MINE }"),
              green);
}

TEST_F(Figures, AGameInASceneTicksAt60HzWhateverTheFrameRate) {
    const auto scene = scene_of("world { id = G; folder = \"" + source_path("examples/lantern").native() + "\" }",
                                "entity { world-component { world-id = G } }");
    options.size = {160, 144};
    const Image at_60 = picture(scene, 120);
    options.fps = 7;
    EXPECT_EQ(picture(scene, 14), at_60);
    EXPECT_NE(picture(scene, 7), at_60);
}

}  // namespace
}  // namespace limn::test
