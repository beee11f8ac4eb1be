#include <fmt/core.h>

#include "player/projects.hpp"

namespace limn::test {
namespace {

/// A quad over the whole picture, whose normal, colour and coordinates show as blue, red and green.
struct VertexInputs : Playing {
    std::string rows = "-1 -1 0 0 0 1 0 1 1 0 0; 1 -1 0 0 0 1 0 1 1 0 0; 1 1 0 0 0 1 0 1 1 0 0; -1 1 0 0 0 1 0 1 1 0 0";

    /// Expects one colour, both from a quad drawn alone and from a batch of them.
    void expect(Rgba color, const std::string& inputs, const std::string& position, const std::string& shown,
                const std::string& interpolation = "") {
        folder.write("a.vert", fmt::format("#version 330 core\n{}\n{} out vec3 shown;\n"
                                           "void main() {{ gl_Position = vec4({}.xy, 0, 1); shown = vec3({}); }}",
                                           inputs, interpolation, position, shown));
        folder.write("a.frag", "#version 330 core\n" + interpolation +
                                   " in vec3 shown; out vec4 o; void main() { o = vec4(shown, 1); }");
        for (const int count : {1, 16}) {
            std::string entities = "entity { shader-component { shader-id = F }";
            for (int i = 0; i < count; ++i) entities += "entity { mesh-component { mesh-id = M } }";
            const Image image =
                picture(scene_of("shader { id = F; vertex = a.vert; fragment = a.frag }"
                                 "mesh { id = M; vertex-layout { x y z nx ny nz s0 t0 r g b } quads {" +
                                     rows + "} }",
                                 entities + "}"));
            EXPECT_TRUE(same_picture(image, Image{image.size, color})) << count << " of " << inputs << shown;
        }
    }
};

TEST_F(VertexInputs, AWrittenLocationCountsBesideBuiltIns) {
    const std::string position = "layout(location = 0) in vec3 p;";
    expect(blue, position, "p", "gl_Normal");
    expect(red, position, "p", "gl_Color");
    expect(green, position, "p", "gl_MultiTexCoord0");
    expect(green, position, "p", "gl_Vertex.xyz - p + vec3(0, 1, 0)");
    expect(green, "layout(location = 2) in vec3 normal;", "gl_Vertex", "normal");
}

TEST_F(VertexInputs, WithNoLocationTheNameDecides) {
    expect(blue, "in vec3 aNormal; in vec3 pos;", "pos", "aNormal");
    expect(green, "in vec2 uv; in vec2 a_position;", "a_position", "uv, 0");
    expect(red, "in vec3 vertexColor;", "gl_Vertex", "vertexColor");
}

TEST_F(VertexInputs, WhereNoNameIsThePositionTheFirstThatCouldBeIs) {
    expect(red, "in vec2 coord; in vec3 rgb;", "coord", "rgb");
    expect(blue, "in vec3 normal; in vec3 vertex;", "vertex", "normal");
    expect(blue, "in vec3 p;", "p", "gl_Normal");
}

TEST_F(VertexInputs, AFlatQuadHasTheValuesOfItsLastVertex) {
    rows = "-1 -1 0 0 0 1 0 1 1 0 0; 1 -1 0 0 0 1 0 1 1 0 0; 1 1 0 0 0 1 0 1 0 0 1; -1 1 0 0 0 1 0 1 0 1 0";
    expect(green, "", "gl_Vertex", "gl_Color", "flat");
}

}  // namespace
}  // namespace limn::test
