#include "player/passes.hpp"

namespace limn::test {
namespace {

struct Framebuffers : Passes {
    /// Adds 1/255 to the red of F at each run.
    [[nodiscard]] std::string counter(const std::string& framebuffer, const std::string& pass = "") const {
        return showing(
            "framebuffer { id = F; feedback = true;" + framebuffer + "}" +
                shader("ADD", "uniform sampler2D last;", "color = texture(last, uv) + vec4(1.0 / 255.0, 0, 0, 0);"),
            "F", "render-pass { shader-id = ADD; framebuffer-id = F; texture last = F;" + pass + "}");
    }
};

TEST_F(Framebuffers, AFloatOneKeepsItsValuesExactlyOverAHundredFrames) {
    const auto scene =
        passes_of("framebuffer { id = F; format = rgba32f; feedback = true; initial = 0 0 0 0 }" +
                      shader("KEEP", "uniform sampler2D last; uniform int n;",
                             "color = n == 0 ? vec4(-1.5, 16777215, 0, -2) : texture(last, uv) + vec4(0, 0, 1, 0);",
                             "uniform int n = frame") +
                      check("uniform sampler2D kept;", "texture(kept, uv) == vec4(-1.5, 16777215, 100, -2)"),
                  "render-pass { shader-id = KEEP; framebuffer-id = F; texture last = F } render-pass { shader-id = "
                  "CHECK; texture kept = F }");
    EXPECT_EQ(problems_of(scene), Diagnostics{});
    EXPECT_TRUE(all_green(picture(scene, 100)));
}

TEST_F(Framebuffers, AFrameIsTheSameAloneInOrderOrAfterARewind) {
    for (const auto* keys : {"", "format = rgba16f; mipmap = true", "samples = 4; depth = true", "targets = 2"}) {
        auto player = open(counter("initial = 0 0 0 1;" + std::string{keys}, "repeat = 3"));
        for (const int frame : {4, 5, 0, 2}) EXPECT_EQ(frame_of(player, frame).at(9, 9).r, 3 * frame + 3) << keys;
    }
}

TEST_F(Framebuffers, ABlendedPassThatReadsItsTargetDrawsOverTheLastFrame) {
    auto player = open(counter("initial = 0 0 0 1", "blend = add"));
    EXPECT_EQ(frame_of(player, 3).at(9, 9).r, 15);
}

TEST_F(Framebuffers, AReloadKeepsTheContentUntilItsInitialContentChanges) {
    auto player = open(counter("initial = 0 0 0 1"));
    player.seek(9);
    const auto after_reload = [&](const std::string& keys) {
        folder.write("scene.tml", counter(keys));
        EXPECT_EQ(player.load(), Diagnostics{});
        player.step({.frame = 10, .size = {64, 64}});
        return player.capture().at(9, 9);
    };
    EXPECT_EQ(after_reload("initial = 0 0 0 1; resize = keep"), (Rgba{11, 0, 0}));
    EXPECT_EQ(after_reload("initial = blue"), (Rgba{1, 0, 255}));
}

TEST_F(Framebuffers, OneMayStartAsAPicture) {
    Image halves{{64, 64}, blue};
    halves.at(0, 0) = green;
    folder.write("a.png", halves);
    EXPECT_TRUE(same_picture(
        picture(showing("framebuffer { id = F; initial = T } texture { id = T; filename = a.png }", "F")), halves));
}

TEST_F(Framebuffers, AResizeClearsKeepsOrStretches) {
    options.size.reset();
    options.replay = folder.write("a.replay", "0 size 8 8\n2 size 16 16\n");
    const auto corners = [&](const std::string& how) {
        const auto image = picture(counter("initial = 0 0 0 1; resize = " + how), 2);
        return std::pair<int, int>{image.at(7, 8).r, image.at(8, 7).r};
    };
    EXPECT_EQ(corners("clear"), std::pair(1, 1));
    EXPECT_EQ(corners("keep"), std::pair(3, 1));
    EXPECT_EQ(corners("stretch"), std::pair(3, 3));
}

TEST_F(Framebuffers, ASizeFollowsTheWindowAndAUniform) {
    options.size = {100, 50};
    options.settings = {{"blur", "8"}};
    const std::pair<std::string, std::string> sizes[] = {
        {"scale = 0.7", "70, 35"},
        {"size = \"floor($WIDTH / $blur) * 2\" \"max(min($HEIGHT, 9), -(2 - 5))\"", "24, 9"},
        {"size = \"$WIDTH/1000\" \"0/0\"", "1, 1"}};
    for (const auto& [keys, size] : sizes)
        EXPECT_TRUE(
            all_green(picture(passes_of("framebuffer { id = F;" + keys + "}" +
                                            check("uniform sampler2D f; uniform float blur;",
                                                  "textureSize(f, 0) == ivec2(" + size + ")", "uniform float blur = 2"),
                                        "render-pass { shader-id = CHECK; texture f = F }"))))
            << keys;
}

TEST_F(Framebuffers, BadSizesAreToldAtTheirPlace) {
    const auto problems =
        problems_of(showing("framebuffer { id = F; size = \"$WIDHT\" \"floor(2\" } framebuffer { id = G; size = 16384 "
                            "16384; format = rgba32f; targets = 2 }",
                            "F"));
    EXPECT_EQ(places_of(problems), "expression@4:10 expression@4:19 limit@5:2");
}

TEST_F(Framebuffers, SeveralTargetsAndTheDepthCanBeRead) {
    for (const auto* samples : {"1", "4"})
        EXPECT_TRUE(all_green(picture(
            passes_of("framebuffer { id = F; targets = 2; depth = true; samples = " + std::string{samples} + "}" +
                          shader("A", "layout(location = 1) out vec4 second;",
                                 "color = vec4(0); second = vec4(1, 0, 1, 0); gl_FragDepth = 0.25;") +
                          check("uniform sampler2D a, b, z;",
                                "texture(a, uv) == vec4(0) && texture(b, uv) == vec4(1, 0, 1, 0) && abs(texture(z, "
                                "uv).r - 0.25) < 1e-6"),
                      "render-pass { shader-id = A; framebuffer-id = F; depth-test = true }"
                      "render-pass { shader-id = CHECK; texture a = F; texture b = F.1; texture z = F.depth }"))))
            << samples;
}

TEST_F(Framebuffers, MultisamplingSmoothsEdges) {
    const auto greys = [&](const std::string& samples) {
        const auto image = picture(showing("framebuffer { id = F; samples = " + samples + "}", "F",
                                           "render-pass { framebuffer-id = F; clear-color = 0 0 0 1; scene-id = S }") +
                                   tml("scenes { scene { id = S; entity { mesh-component { mesh { vertex-layout { x y "
                                       "} triangles { -1 -1; 1 -1; 0 0.7 } } } } } }"));
        return std::ranges::count_if(image.pixels, [](Rgba pixel) { return pixel != black && pixel != white; });
    };
    EXPECT_EQ(greys("1"), 0);
    EXPECT_GT(greys("32"), 50);
}

TEST_F(Framebuffers, MipmapsFollowEachWrite) {
    const auto image = picture(
        passes_of(
            "framebuffer { id = F }" +
                shader("A", "uniform int n;", "color = vec4(uv.x < 0.25 * n);", "uniform int n = frame") +
                shader("B", "uniform sampler2D f;", "color = textureLod(f, uv, 6.0);"),
            "render-pass { shader-id = A; framebuffer-id = F } render-pass { shader-id = B; texture f = F mipmap }"),
        3);
    EXPECT_NEAR(image.at(9, 9).r, 191, 1);
}

TEST_F(Framebuffers, ACubeIsDrawnFaceByFaceAndMayReadItsLastFrame) {
    EXPECT_TRUE(all_green(picture(
        passes_of(
            "framebuffer { id = C; cube = true; size = 8 8; format = rgba16f; feedback = true; initial = 0 0 0 0 }" +
                shader("A", "uniform int face; uniform samplerCube c;",
                       "color = vec4(face, texture(c, vec3(0, 0, -1)).g + 1.0, 0, 0);",
                       "uniform int face = cube-face") +
                check("uniform samplerCube c;",
                      "texture(c, vec3(0, -1, 0)).rg == vec2(3, 5) && texture(c, vec3(1, 0, 0)).rg == vec2(0, 5)"),
            "render-pass { shader-id = A; framebuffer-id = C; texture c = C } render-pass { shader-id = CHECK; texture "
            "c = C }"),
        4)));
}

TEST_F(Framebuffers, AComputeShaderWritesEveryPixelOfAnImage) {
    options.size = {21, 13};
    folder.write(
        "a.comp",
        "#version 430\nlayout(local_size_x = 8, local_size_y = 8) in; layout(binding = 2, rgba8) uniform image2D to;\n"
        "void main() { ivec2 at = ivec2(gl_GlobalInvocationID); imageStore(to, at, imageLoad(to, at) + vec4(0, 0.2, 0, "
        "0)); }");
    auto player = open(showing("framebuffer { id = F; initial = 0 0 0 1 } shader { id = A; compute = a.comp }", "F",
                               "render-pass { shader-id = A; dispatch = F; image 2 = F }"));
    EXPECT_TRUE(all_green(frame_of(player, 4)));
    EXPECT_EQ(frame_of(player, 0).at(20, 0).g, 51);
}

TEST_F(Framebuffers, ParticlesAreDrawnFromABufferThatAComputeShaderMoves) {
    const std::string head = "#version 430\nlayout(std430, binding = 1) buffer B { float x[]; };\n";
    folder.write(
        "a.comp",
        head + "layout(local_size_x = 1) in; void main() { x[gl_WorkGroupID.x] += 0.125 * gl_WorkGroupID.x; }");
    folder.write("a.vert", head +
                               "out vec2 uv; void main() { uv = vec2(0); gl_PointSize = 2.0; gl_Position = "
                               "vec4(x[gl_VertexID], 0, 0, 1); }");
    auto player = open(passes_of(
        "buffer { id = B; bytes = 12 } shader { id = MOVE; compute = a.comp }" + check("", "true", "vertex = a.vert"),
        "render-pass { shader-id = MOVE; dispatch = 3; buffer 1 = B } render-pass { shader-id = CHECK; draw = points "
        "3; buffer 1 = B }"));
    for (const int frame : {2, 0}) {
        const auto image = frame_of(player, frame);
        EXPECT_EQ(std::ranges::count(image.pixels, green), 12);
        EXPECT_EQ(image.at(32 + 8 * (frame + 1), 32), green);
    }
}

TEST_F(Framebuffers, SupersamplingLeavesASimulationAsItIs) {
    const auto scene = counter("initial = 0 0 0 1; scale = 0.5");
    const auto plain = picture(scene, 3);
    options.supersample = 2;
    EXPECT_TRUE(same_picture(picture(scene, 3), plain));
}

}  // namespace
}  // namespace limn::test
