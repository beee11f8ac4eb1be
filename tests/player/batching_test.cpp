#include <fmt/core.h>

#include <random>

#include "player/projects.hpp"

namespace limn::test {
namespace {

struct Shader {
    const char* name;
    const char* vertex;
    const char* fragment;
    const char* keys;
    bool batches;
};

constexpr auto legacy_vertex =
    "varying vec2 uv; void main() { uv = gl_MultiTexCoord0.xy; gl_FrontColor = gl_Color; gl_Position = ftransform(); }";
constexpr auto core_vertex = R"(#version 330 core
layout(location = 0) in vec3 p; layout(location = 1) in vec4 c; layout(location = 2) in vec2 t;
uniform mat4 unused, mvp; out vec4 tint; out vec2 uv;
void main() { tint = c; uv = t; gl_Position = mvp * vec4(p, 1); })";
constexpr auto core_fragment =
    "#version 330 core\nuniform sampler2D image; in vec4 tint; in vec2 uv; out vec4 o;\nvoid main() { o = "
    "texture(image, uv) * tint; }";
constexpr auto mvp = "uniform mat4 mvp = mvp-matrix";

const Shader shaders[] = {
    {"core", core_vertex, core_fragment, mvp, true},
    {"legacy", legacy_vertex,
     "uniform sampler2D s; varying vec2 uv; void main() { gl_FragColor = texture2D(s, uv) * gl_Color; }", "", true},
    {"normals",
     "void main() { gl_FrontColor = vec4(abs(gl_NormalMatrix * gl_Normal.zxy) * 4.0, 0.7); gl_Position = "
     "gl_ProjectionMatrix * gl_ModelViewMatrix * gl_Vertex; }",
     "void main() { gl_FragColor = gl_Color; }", "", true},
    {"fragment_matrix", core_vertex,
     "#version 330 core\nuniform mat4 m; out vec4 o; void main() { o = vec4(fract(m[3].xyz), 0.8); }",
     "uniform mat4 mvp = mvp-matrix; uniform mat4 m = inverse-model-matrix", true},
    {"es",
     "#version 300 es\nlayout(location = 0) in vec3 p; layout(location = 2) in vec2 t; uniform mat4 mvp; out vec2 uv; "
     "flat out vec3 at;"
     "void main() { uv = t; at = p; gl_Position = mvp * vec4(p, 1); }",
     "#version 300 es\nprecision highp float; uniform sampler2D s; in vec2 uv; flat in vec3 at; out vec4 o;"
     "void main() { o = texture(s, uv) + vec4(at, 0) / 4.0; }",
     mvp, true},
    {"global",
     "#version 120\nuniform mat4 mvp; mat4 twice = mvp * 2.0; void main() { gl_FrontColor = gl_Color; gl_Position = "
     "twice * gl_Vertex; }",
     "void main() { gl_FragColor = gl_Color; }", mvp, false},
    {"counting",
     "#version 330 core\nlayout(location = 0) in vec3 p; uniform mat4 mvp; out vec4 tint; out vec2 uv;"
     "void main() { tint = vec4(gl_VertexID / 6.0, 1, 1, 1); uv = p.xy; gl_Position = mvp * vec4(p, 1); }",
     core_fragment, mvp, false},
    {"sized", core_vertex,
     "#version 330 core\nuniform sampler2D s; in vec2 uv; out vec4 o; void main() { o = texture(s, uv) * "
     "textureSize(s, 0).x / 8.0; }",
     mvp, false},
};

constexpr const char* primitives[] = {"triangles", "triangle-strip", "triangle-fan", "quads",     "quad-strip",
                                      "polygon",   "rects",          "lines",        "line-loop", "points"};

struct Batching : Playing {
    std::mt19937 random{1};

    int below(int end) { return static_cast<int>(random() % static_cast<unsigned>(end)); }
    double within(double reach) { return (below(2001) - 1000) * reach / 1000; }

    std::string resources(bool translucent) {
        std::string text =
            "colors { id = C; channel 1 { rgb = 255 90 9 } channel 2 { rgb = 9 90 255; blending = true } };";
        for (int i = 0; i < 5; ++i) {
            Image image{{i < 3 ? 4 : 3 + i, 4}};
            for (Rgba& pixel : image.pixels)
                pixel = {uint8_t(random()), uint8_t(random()), uint8_t(random()),
                         uint8_t(translucent ? random() : 255)};
            folder.write(fmt::format("{}.png", i), image);
            text += fmt::format("texture {{ id = T{0}; filename = {0}.png; mipmap = {1} }}", i, i == 4);
        }
        for (const char* primitive : primitives) {
            const bool colored = below(3) > 0;
            text += fmt::format("mesh {{ id = {0}; vertex-layout {{ x y z s0 t0 {1} }} {0} {{", primitive,
                                colored ? "r g b a" : "");
            for (int row = 0; row < 12; ++row)
                text += fmt::format("{} {} {} {} {} {};", within(1), within(1), within(1), within(1), within(1),
                                    colored ? fmt::format("{} 0.5 1 {}", below(2), translucent ? 0.6 : 1) : "");
            text += "}}";
        }
        for (const Shader& shader : shaders) {
            folder.write(fmt::format("{}.vert", shader.name), shader.vertex);
            folder.write(fmt::format("{}.frag", shader.name), shader.fragment);
            text += fmt::format("shader {{ id = {0}; vertex = {0}.vert; fragment = {0}.frag; {1} }}", shader.name,
                                shader.keys);
        }
        return text;
    }

    std::string entity(int depth, int kinds_of_mesh, bool varied) {
        auto text = fmt::format(
            "entity {{ transform-component {{ translate {} {}; rotate-degree {} 1 2 9; scale 0.6 0.6 0.6 }}", within(1),
            within(1), within(180));
        if (below(4) > 0)
            text += fmt::format("texture-component {{ tex-id-unit-0 = {} }}",
                                below(8) == 0 ? "null" : fmt::format("T{}", below(5)));
        if (below(6) > 0) text += fmt::format("mesh-component {{ mesh-id = {} }}", primitives[below(kinds_of_mesh)]);
        if (below(5) == 0) text += "logic-component { rotate-logic 50 0 0 1 }";
        if (varied && below(20) == 0) text += "active = false;";
        if (varied && below(9) == 0) text += fmt::format("color-component {{ channel = C {} }}", 1 + below(2));
        if (varied && below(14) == 0)
            text += fmt::format("shader-component {{ shader-id = {} }}",
                                below(4) == 0 ? "null" : shaders[below(std::size(shaders))].name);
        for (int children = depth == 0 ? 0 : 2 + below(3); children > 0; --children)
            text += entity(depth - 1, kinds_of_mesh, varied);
        return text + "}";
    }

    /// The draw calls with batching and without, after comparing the two pictures.
    std::pair<int, int> compare(const std::string& scene) {
        options.batch = true;
        auto batched = open(scene);
        options.batch = false;
        auto plain = open(scene);
        const Image wanted = frame_of(plain, 20);
        EXPECT_TRUE(same_picture(frame_of(batched, 20), wanted, 1)) << scene;
        EXPECT_NE(wanted, Image(wanted.size, black));
        return {batched.draw_calls(), plain.draw_calls()};
    }
};

TEST_F(Batching, EachKindOfShaderDrawsTheSamePictureInFewCallsOrFallsBack) {
    const auto tree = entity(4, 7, false);
    const auto with = [&](std::string_view shader) {
        return compare(scene_of(resources(true),
                                fmt::format("entity {{ shader-component {{ shader-id = {} }} {} }}", shader, tree)));
    };
    for (const Shader& shader : shaders) {
        const auto [batched, plain] = with(shader.name);
        EXPECT_EQ(batched * 5 < plain, shader.batches) << shader.name << ": " << batched << " of " << plain;
    }
    const auto [batched, plain] = with("null");
    EXPECT_LT(batched * 5, plain);
}

TEST_F(Batching, NeverChangesThePictureOfARandomTree) {
    for (unsigned seed = 1; seed <= 16; ++seed) {
        random.seed(seed);
        const auto tree = fmt::format("entity {{ shader-component {{ shader-id = {} }} {} }}", shaders[below(5)].name,
                                      entity(4, below(3) == 0 ? 10 : 7, true));
        compare(scene_of(resources(below(2) == 0),
                         fmt::format("{} entity {{ transform-component {{ scale 0.1 0.1 }} {} }}", tree, square),
                         below(2) == 0 ? ""
                                       : "depth-test = true; projection-matrix { perspective-degree = 60 1 0.5 9 } "
                                         "view-matrix { look-at = 0 1 3 }"));
    }
}

TEST_F(Batching, HundredsOfTexturesOfManySizesEachShowOnTheirOwnEntity) {
    std::string textures;
    std::string entities;
    for (int i = 0; i < 600; ++i) {
        folder.write(fmt::format("{}.png", i), Image{{1 + i % 20, 3}, {uint8_t(i), uint8_t(random()), 99}});
        textures += fmt::format("texture {{ id = T{0}; filename = {0}.png }}", i);
        entities += fmt::format(
            "entity {{ transform-component {{ translate {} {}; scale 0.1 0.1 }} texture-component {{ tex-id-unit-0 = "
            "T{} }} {} }}",
            within(1), within(1), i, square);
    }
    compare(scene_of(textures, entities));
}

TEST_F(Batching, ManyEntitiesAndALargeMeshAreDrawnWhole) {
    std::string entities =
        "entity { transform-component { scale 0.9 0.9 } mesh-component { mesh { vertex-layout { x y r g b }"
        "triangle-mesh 120 120 { -1 -1 0 0 1; 2 0 1 0 0; 0 2 0 1 0 } } } }";
    for (int i = 0; i < 1000; ++i)
        entities += fmt::format("entity {{ transform-component {{ translate {} {}; scale 0.02 0.02 }} {} }}", within(1),
                                within(1), square);
    EXPECT_LT(compare(scene_of("", entities)).first, 10);
}

}  // namespace
}  // namespace limn::test
