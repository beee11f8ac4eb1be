#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "cli/program.hpp"
#include "core/image_file.hpp"
#include "support/scenes.hpp"

namespace limn::test {
namespace {

template <class T, std::size_t N>
std::string bytes_of(const std::array<T, N>& values) {
    return {reinterpret_cast<const char*>(values.data()), sizeof values};
}

class ModelTest : public testing::Test {
protected:
    /// With `normals`, a pixel shows its normal.
    void write_scene(std::string_view mesh, bool normals = false, std::string_view view = "look-at = 0 0 4") const {
        folder_.write("n.vert",
                      "#version 330 core\nout vec3 n;\n"
                      "void main() { gl_Position = ftransform(); n = gl_Normal; }");
        folder_.write("n.frag", "#version 330 core\nin vec3 n; out vec4 c; void main() { c = vec4(normalize(n), 1); }");
        folder_.write("scene.tml", fmt::format(R"(resources
	mesh
		id = M
		{}
	shader
		id = N
		vertex = n.vert
		fragment = n.frag
scenes
	scene
		id = S
		entity
			shader-component
				shader-id = {}
			mesh-component
				mesh-id = M
rendering
	render-pass
		framebuffer-id = default
		clear-color = 0 0 0 1
		depth-test = true
		scene-id = S
		projection-matrix
			ortho = -1 1 -1 1 0 10
		view-matrix
			{}
)",
                                               mesh, normals ? "N" : "null", view));
    }

    [[nodiscard]] Image picture(Arguments more = {}) const {
        more.insert(more.end(), {"--size", "32x32"});
        return render(folder_.path(), more);
    }

    [[nodiscard]] std::string problems() const {
        const auto checked = run_limn({"check", folder_.path()});
        EXPECT_EQ(checked.status, 1);
        return checked.out + checked.err;
    }

    /// A unit square twice: with a picture on the left, and green on the right by way of a parent node.
    void write_glb(std::uint16_t last_index = 3, std::string_view child = "2") const {
        const auto png = encode_png(red_above_blue(), Channels::rgb);
        std::string data = bytes_of(std::array<float, 20>{0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0, 0, 1, 1, 1, 1, 0, 0, 0}) +
                           bytes_of(std::array<std::uint16_t, 6>{0, 1, 2, 0, 2, last_index}) + png;
        std::string json = R"({"asset":{"version":"2.0"},"scenes":[{"nodes":[0,1]}],
"nodes":[{"mesh":0,"translation":[-1,-1,0],"scale":[1,2,1]},{"translation":[1,0,0],"children":[)" +
                           std::string{child} + R"(]},{"mesh":1,"scale":[-1,1,1]}],
"meshes":[{"primitives":[{"attributes":{"POSITION":0,"TEXCOORD_0":1},"indices":2,"material":0}]},
{"primitives":[{"attributes":{"POSITION":0},"indices":2,"material":1}]}],
"materials":[{"pbrMetallicRoughness":{"baseColorTexture":{"index":0}}},
{"pbrMetallicRoughness":{"baseColorFactor":[0,1,0,0]}}],
"textures":[{"source":0}],"images":[{"bufferView":1,"mimeType":"image/png"}],
"accessors":[{"bufferView":0,"componentType":5126,"count":4,"type":"VEC3"},
{"bufferView":0,"byteOffset":48,"componentType":5126,"count":4,"type":"VEC2"},
{"bufferView":0,"byteOffset":80,"componentType":5123,"count":6,"type":"SCALAR"}],)";
        json += fmt::format(R"("bufferViews":[{{"buffer":0,"byteLength":92}},
{{"buffer":0,"byteOffset":92,"byteLength":{}}}],"buffers":[{{"byteLength":{}}}]}})",
                            png.size(), data.size());
        const auto word = [](std::size_t value) { return bytes_of(std::array{static_cast<std::uint32_t>(value)}); };
        const auto chunk = [&](std::string_view kind, std::string bytes) {
            bytes.resize((bytes.size() + 3) / 4 * 4, ' ');
            return word(bytes.size()).append(kind).append(bytes);
        };
        const auto chunks = chunk("JSON", json) + chunk(std::string{"BIN"} + '\0', data);
        folder_.write("m.glb", "glTF" + word(2) + word(12 + chunks.size()) + chunks);
    }

    Folder folder_;
};

TEST_F(ModelTest, AnObjShowsEachMaterialsColourOrPicture) {
    folder_.write("art/flag one.png", red_above_blue());
    folder_.write("my m.mtl", "newmtl a\r\nKd 0 1 0\r\nnewmtl b\r\nKd 0.5 0.5 0.5\r\nmap_Kd art\\flag one.png\r\n");
    folder_.write(
        "m.OBJ",
        "\xEF\xBB\xBFmtllib my m.mtl\r\nv 0 0 0\r\nv 5 0 0\r\nv 5 10 0\r\nv 0 10 0\r\nv 10 0 0\r\nv 10 10 0\r\n"
        "vt 0 0\r\nvt 1 0\r\nvt 1 1\r\nvt 0 1\r\ng left\r\nusemtl b \r\nf 1/1 2/2 3/3 4/4 # note\r\n"
        "g right\r\nusemtl a\r\nf 2 -2 -1 3");
    write_scene("filename = m.OBJ\n\t\tfit = 2");
    const Image got = picture();
    EXPECT_EQ(got.at(8, 8), red);
    EXPECT_EQ(got.at(8, 24), blue);
    EXPECT_EQ(got.at(24, 16), green);
}

TEST_F(ModelTest, MadeNormalsKeepASharpEdgeAndSmoothAGentleOne) {
    write_scene("filename = m.obj", true);
    const auto roof = [&](double height) {
        folder_.write("m.obj", fmt::format("v -1 -1 0\nv 0 -1 {0}\nv 0 1 {0}\nv -1 1 0\nv 1 -1 0\nv 1 1 0\n"
                                           "f 1 2 3 4\nf 2 5 6 3\n",
                                           height));
        return picture();
    };
    const Image sharp = roof(1);
    EXPECT_EQ(sharp.at(16, 16), (Rgba{180, 0, 180}));
    const Image gentle = roof(0.3);
    EXPECT_LT(gentle.at(16, 16).r, 5);
    EXPECT_GT(gentle.at(31, 16).r, 65);
}

TEST_F(ModelTest, AConcaveFaceKeepsItsNotchWhereverItsOutlineStarts) {
    write_scene("filename = m.obj");
    for (const std::string face : {"1 2 3 4 5 6", "3 4 5 6 1 2", "4 3 2 1 6 5"}) {
        folder_.write("m.obj", "v -1 -1 0\nv 1 -1 0\nv 1 0 0\nv 0 0 0\nv 0 1 0\nv -1 1 0\nf " + face);
        EXPECT_EQ(std::ranges::count(picture().pixels, white), 768) << face;
    }
}

TEST_F(ModelTest, APictureOnTheExportersMachineIsFoundBesideTheMaterials) {
    folder_.write("t.png", Image{{2, 2}, red});
    folder_.write("m.obj", "mtllib m.mtl\nusemtl a\nv -1 -1 0\nv 3 -1 0\nv -1 3 0\nf 1 2 3\n");
    write_scene("filename = m.obj");
    for (const std::string path : {R"(C:\Users\me\t.png)", "/Users/me/art/t.png"}) {
        folder_.write("m.mtl", "newmtl a\nmap_Kd " + path);
        EXPECT_EQ(picture().at(16, 16), red) << path;
    }
}

TEST_F(ModelTest, ABackslashContinuesALineOfAnObj) {
    write_scene("filename = m.obj");
    const std::string corners = "# from C:\\art\\\nv -1 -1 0\nv 1\\\n-1 0\nv 1 1 0\nv -1 1 0\n";
    folder_.write("m.obj", corners + "f 1 2 \\\r\n  3 \\ \r\n4\r\n");
    EXPECT_EQ(std::ranges::count(picture().pixels, white), 1024);
    folder_.write("m.obj", corners + "f 1 2 \\\n5 \\");
    EXPECT_NE(problems().find("m.obj:8:1"), std::string::npos);
}

TEST_F(ModelTest, MistakesInAnObjAreLocated) {
    folder_.write("m.obj", "v 0 0 0\nv 1 0,5 0\nv 0 1 0\nf 1 2 4\nf 1//1 2\n");
    write_scene("filename = m.obj");
    const auto said = problems();
    for (const auto* place : {"m.obj:2:5", "m.obj:4:7", "m.obj:5:1", "m.obj:5:6"})
        EXPECT_NE(said.find(place), said.npos) << place << said;
}

TEST_F(ModelTest, AGlbIsPlacedByItsNodesAndShowsItsMaterials) {
    write_glb();
    write_scene("filename = m.glb");
    const Image got = picture();
    EXPECT_EQ(got.at(8, 8), red);
    EXPECT_EQ(got.at(8, 24), blue);
    EXPECT_EQ(got.at(24, 8), green);
    EXPECT_EQ(got.at(24, 24), black);

    write_scene("filename = m.glb", true);
    EXPECT_EQ(picture().at(24, 8), blue) << "a mirrored node still faces forwards";
}

TEST_F(ModelTest, ABrokenGltfIsRefusedWithItsCause) {
    write_scene("filename = m.glb");
    write_glb(4);
    EXPECT_NE(problems().find("index 4 is outside its 4 vertices"), std::string::npos);
    write_glb(3, "1");
    EXPECT_NE(problems().find("node 1 has two parents"), std::string::npos);
    folder_.write("m.glb", "{\n\"asset\": ,\n}");
    EXPECT_NE(problems().find("m.glb:2:10"), std::string::npos);
    folder_.write("m.glb", R"({"asset":{"version":"2.0"},"buffers":[{"uri":"a%20b.bin","byteLength":4}]})");
    EXPECT_NE(problems().find("a b.bin"), std::string::npos);
    folder_.write("m.glb", R"({"extras":)" + std::string(100'000, '['));
    EXPECT_NE(problems().find("nests past the limit"), std::string::npos);
}

TEST_F(ModelTest, ShapesReachFromMinusOneToOneAndFaceOutwards) {
    write_scene("shape = quad");
    EXPECT_TRUE(same_picture(picture(), Image{{32, 32}, white}));
    write_scene("shape = cube", true, "look-at = 4 0 0");
    EXPECT_TRUE(same_picture(picture(), Image{{32, 32}, red}));
    write_scene("shape = sphere", true);
    const Image ball = picture();
    EXPECT_EQ(ball.at(1, 1), black);
    EXPECT_GT(ball.at(16, 0).g, 240);
    EXPECT_GT(ball.at(31, 16).r, 240);
}

TEST_F(ModelTest, IndicesPickRowsAndAreChecked) {
    const std::string rows =
        "vertex-layout\n\t\t\tx y\n\t\ttriangles\n\t\t\t0 0\n\t\t\t1 0\n\t\t\t1 1\n\t\t\t0 1\n\t\tindices\n\t\t\t0 1 "
        "2\n";
    write_scene(rows + "\t\t\t0 2 3");
    const Image got = picture();
    EXPECT_EQ(std::ranges::count(got.pixels, white), 256);
    write_scene(rows + "\t\t\t0 2 4");
    EXPECT_NE(problems().find("scene.tml:13:8"), std::string::npos);
}

TEST_F(ModelTest, DraggingTurnsTheOrbitCameraAndStopsAtThePole) {
    write_scene("shape = cube", true, "camera = orbit");
    const auto after_drag = [&](std::string_view to) {
        const auto input =
            folder_.write("drag.txt", fmt::format("0 mouse 30 30\n1 press left\n2 mouse {}\n3 release left\n"
                                                  "4 mouse 9 9\n",
                                                  to));
        return picture({"--input", input, "--frame", "5"}).at(16, 16);
    };
    EXPECT_EQ(after_drag("30 30"), blue);
    EXPECT_EQ(after_drag("14 30"), red);
    EXPECT_EQ(after_drag("30 0"), green);
}

}  // namespace
}  // namespace limn::test
