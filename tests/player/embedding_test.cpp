#include <epoxy/gl.h>

#include <array>
#include <cmath>
#include <future>
#include <map>

#include "gpu/context.hpp"
#include "gpu/target.hpp"
#include "limn/formats.hpp"
#include "player/projects.hpp"

namespace limn::test {
namespace {

constexpr Size size{160, 144};
// Between them: textures, depth, points and lines, framebuffers, patches, compute, text and a game.
constexpr const char* projects[] = {"tests/scenes/no-shader",
                                    "tests/scenes/transform-3d",
                                    "tests/scenes/primitives-lines-points",
                                    "tests/scenes/framebuffers",
                                    "tests/scenes/shader-stages",
                                    "tests/scenes/context-es",
                                    "examples/particles",
                                    "examples/hud",
                                    "examples/lantern"};

Image resized_then_drawn(Player& player, std::int64_t frame) {
    EXPECT_FALSE(has_errors(player.load()));
    player.step({.size = {20, 20}});
    return Playing::frame_of(player, frame);
}

Image frame_alone(const char* project, std::int64_t frame) {
    Player player{source_path(project), {.size = size}};
    return resized_then_drawn(player, frame);
}

/// Every value that the driver gives for a name in GL's main ranges: not a list that limn could have been fitted to.
std::map<std::string, std::vector<double>> whole_state() {
    std::map<std::string, std::vector<double>> state;
    const auto record = [&](const std::string& prefix, GLenum name) {
        std::array<double, 256> values{};
        glGetDoublev(name, values.data());
        if (glGetError() == GL_NO_ERROR)
            state[prefix + std::to_string(name)].assign(values.begin(), values.begin() + 4);
    };
    for (const auto& [first, last] : {std::pair{0x0B00, 0x0E00}, {0x2A00, 0x3010}, {0x8000, 0x9400}})
        for (GLenum name = first; name < static_cast<GLenum>(last); ++name)
            if (name != GL_TIMESTAMP && name != GL_DEBUG_LOGGED_MESSAGES) record("", name);

    const auto active = static_cast<GLenum>(state[std::to_string(GL_ACTIVE_TEXTURE)][0]);
    for (GLuint i = 0; i < 8; ++i) {
        const auto prefix = std::to_string(i) + ": ";
        glActiveTexture(GL_TEXTURE0 + i);
        for (const GLenum name : {GL_TEXTURE_BINDING_2D, GL_TEXTURE_BINDING_2D_ARRAY, GL_SAMPLER_BINDING})
            record(prefix, name);
        for (const GLenum name : {GL_IMAGE_BINDING_NAME, GL_IMAGE_BINDING_FORMAT, GL_SHADER_STORAGE_BUFFER_BINDING,
                                  GL_SHADER_STORAGE_BUFFER_SIZE}) {
            GLint value = 0;
            glGetIntegeri_v(name, i, &value);
            state[prefix + std::to_string(name)] = {static_cast<double>(value)};
        }
        state[prefix + "blend"] = {static_cast<double>(glIsEnabledi(GL_BLEND, i))};
        auto& attribute = state[prefix + "attribute"] = {0, 0, 0, 0};
        glGetVertexAttribdv(i + 1, GL_CURRENT_VERTEX_ATTRIB, attribute.data());
    }
    glActiveTexture(active);
    return state;
}

void set_odd_state() {
    for (const GLenum capability :
         {GL_ALPHA_TEST, GL_COLOR_LOGIC_OP, GL_CULL_FACE, GL_DEPTH_TEST, GL_DEPTH_CLAMP, GL_FOG, GL_FRAMEBUFFER_SRGB,
          GL_LIGHTING, GL_LINE_SMOOTH, GL_POINT_SMOOTH, GL_POLYGON_STIPPLE, GL_PRIMITIVE_RESTART, GL_PROGRAM_POINT_SIZE,
          GL_RASTERIZER_DISCARD, GL_SCISSOR_TEST, GL_STENCIL_TEST, GL_CLIP_DISTANCE1, GL_TEXTURE_2D})
        glEnable(capability);
    glEnablei(GL_BLEND, 1);
    glBlendEquation(GL_FUNC_REVERSE_SUBTRACT);
    glBlendFunc(GL_DST_COLOR, GL_SRC_COLOR);
    glAlphaFunc(GL_NEVER, 0);
    glLogicOp(GL_XOR);
    glColorMask(GL_FALSE, GL_TRUE, GL_FALSE, GL_FALSE);
    glClearColor(0.25F, 0.5F, 0.75F, 0.5F);
    glClearDepth(0);
    glDepthFunc(GL_GREATER);
    glDepthMask(GL_FALSE);
    glDepthRange(1, 0);
    glCullFace(GL_FRONT_AND_BACK);
    glFrontFace(GL_CW);
    glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    glLineWidth(5);
    glPointSize(9);
    glScissor(1, 1, 2, 2);
    glClipControl(GL_UPPER_LEFT, GL_ZERO_TO_ONE);
    glPatchParameteri(GL_PATCH_VERTICES, 7);
    glPixelTransferf(GL_RED_SCALE, 0.5F);
    for (const GLenum name : {GL_PACK_ROW_LENGTH, GL_PACK_SKIP_ROWS, GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_PIXELS,
                              GL_PACK_ALIGNMENT, GL_UNPACK_ALIGNMENT})
        glPixelStorei(name, 8);
    glMatrixMode(GL_PROJECTION);
    glScalef(3, 3, 3);

    const auto made = [](auto generate) {
        GLuint name = 0;
        generate(1, &name);
        return name;
    };
    glBindVertexArray(made(glGenVertexArrays));
    for (const GLenum target : {GL_ARRAY_BUFFER, GL_ELEMENT_ARRAY_BUFFER, GL_PIXEL_PACK_BUFFER, GL_PIXEL_UNPACK_BUFFER})
        glBindBuffer(target, made(glGenBuffers));
    for (GLuint i = 0; i < 6; ++i) {
        glActiveTexture(GL_TEXTURE0 + i);
        for (const GLenum target : {GL_TEXTURE_2D, GL_TEXTURE_2D_ARRAY}) glBindTexture(target, made(glGenTextures));
        glBindImageTexture(i, 1, 0, GL_FALSE, 0, GL_WRITE_ONLY, GL_R32F);
        glBindBufferRange(GL_SHADER_STORAGE_BUFFER, i, made(glGenBuffers), 0, 16);
        glBindSampler(i, made(glGenSamplers));
        glVertexAttrib4f(i + 1, 0.5F, 0.5F, 0.5F, 0.5F);
    }
    const char* source = "void main() { gl_FragColor = vec4(1.0); }";
    glUseProgram(glCreateShaderProgramv(GL_FRAGMENT_SHADER, 1, &source));
}

Image middle_of(const Image& image) {
    Image part{size};
    for (int y = 0; y < size.height; ++y)
        for (int x = 0; x < size.width; ++x) part.at(x, y) = image.at(x + 8, y + 8);
    return part;
}

TEST(Embedding, ABorrowedContextInAnOddStateGivesTheSamePictureAndIsLeftAsFound) {
    for (const char* project : projects) {
        SCOPED_TRACE(project);
        const Image wanted = frame_alone(project, 3);
        const auto context = gpu::HeadlessContext::create();
        gpu::Target screen{{size.width + 16, size.height + 16}};
        glViewport(8, 8, size.width, size.height);
        set_odd_state();
        ASSERT_EQ(glGetError(), GL_NO_ERROR);
        const auto before = whole_state();
        {
            Player player{source_path(project), {.size = size, .context = GlContext::borrowed}};
            EXPECT_TRUE(same_picture(resized_then_drawn(player, 3), wanted));
            player.present();
        }
        EXPECT_EQ(glGetError(), GL_NO_ERROR);
        const auto after = whole_state();
        for (const auto& [name, values] : before) EXPECT_EQ(after.at(name), values) << name;

        glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
        for (const GLenum name : {GL_PACK_ROW_LENGTH, GL_PACK_SKIP_ROWS}) glPixelStorei(name, 0);
        glPixelTransferf(GL_RED_SCALE, 1);
        const Image shown = screen.read();
        EXPECT_TRUE(same_picture(middle_of(shown), wanted));
        EXPECT_EQ(shown.at(7, 7), white);
    }
}

struct Embedded : Playing {};

TEST_F(Embedded, WithAlphaThePictureIsBlendedOverTheHostsOwn) {
    const auto context = gpu::HeadlessContext::create();
    gpu::Target screen{size};
    screen.bind(gpu::Depth::without);
    options.context = GlContext::borrowed;
    options.alpha = true;
    auto player = open(scene_of("", "", "clear-color = 1 0 0 0.2"));
    player.seek(0);
    player.present();
    EXPECT_EQ(screen.read().at(5, 5), (Rgba{255, 204, 204}));
}

TEST_F(Embedded, BorrowingWhereThereIsNoContextIsAnErrorAndNothingIsPrinted) {
    testing::internal::CaptureStdout();
    testing::internal::CaptureStderr();
    Player player{source_path("examples/triangle"), {.context = GlContext::borrowed}};
    const auto problems = player.load();
    player.seek(1);
    player.present();
    folder.write("bad.frag", "void main() { oops; }");
    folder.write("scene.tml", shaded_square("bad.frag"));
    const bool refused = has_errors(Player{folder.path()}.load()) && has_errors(check_project(folder.path()).problems);
    const auto printed = testing::internal::GetCapturedStderr() + testing::internal::GetCapturedStdout();
    EXPECT_EQ(places_of(problems), "no-driver@0:0");
    EXPECT_TRUE(refused);
    EXPECT_EQ(printed, "");
}

TEST(Embedding, TwoPlayersTakeTurnsOnOneThread) {
    const Image hud = frame_alone("examples/hud", 9);
    const Image game = frame_alone("examples/lantern", 9);
    std::optional<Player> first{std::in_place, source_path("examples/hud"), PlayerOptions{.size = size}};
    Player second{source_path("examples/lantern"), {.size = size}};
    ASSERT_FALSE(has_errors(first->load()) || has_errors(second.load()));
    for (int frame = 0; frame <= 9; ++frame) {
        first->seek(frame);
        second.seek(frame);
    }
    EXPECT_TRUE(same_picture(first->capture(), hud));
    first.reset();
    EXPECT_TRUE(same_picture(second.capture(), game));
}

TEST(Embedding, PlayersOnSeveralThreadsDrawWhatEachDrawsAlone) {
    std::vector<std::future<Image>> together;
    for (const char* project : projects)
        together.push_back(std::async(std::launch::async, [project] {
            EXPECT_FALSE(has_errors(check_project(source_path(project)).problems));
            return frame_alone(project, 9);
        }));
    for (std::size_t i = 0; i < together.size(); ++i)
        EXPECT_TRUE(same_picture(together[i].get(), frame_alone(projects[i], 9))) << projects[i];
}

TEST(Embedding, APlayerMayChangeThreadsAfterLoadingButNotAfterDrawing) {
    const Image alone = frame_alone("examples/hud", 9);
    Player player{source_path("examples/hud"), {.size = size}};
    ASSERT_FALSE(has_errors(std::async(std::launch::async, [&] { return player.load(); }).get()));
    EXPECT_TRUE(same_picture(Playing::frame_of(player, 9), alone));
    EXPECT_EQ(places_of(std::async(std::launch::async, [&] { return player.seek(3); }).get()), "misuse@0:0");
    EXPECT_TRUE(same_picture(player.capture(), alone));
}

TEST(Embedding, NumbersThatCannotWorkAreRefused) {
    const auto project = source_path("examples/triangle");
    for (const auto& options : {PlayerOptions{.size = Size{-1, 5}},
                                {.size = Size{5, 20'000}},
                                {.fps = 0},
                                {.fps = std::nan("")},
                                {.supersample = 0}}) {
        Player player{project, options};
        EXPECT_EQ(places_of(player.load()), "misuse@0:0");
        EXPECT_FALSE(player.ready());
    }
    Player player{project};
    ASSERT_FALSE(has_errors(player.load()));
    player.step({.size = size});
    EXPECT_EQ(places_of(player.step({.size = {0, 9}}).diagnostics), "misuse@0:0");
    EXPECT_EQ(places_of(player.seek(-1)), "misuse@0:0");
    EXPECT_EQ(player.capture().size, size);
}

TEST_F(Embedded, CheckingListsTheFilesOfAProjectAndAGamesSize) {
    const auto shader = folder.write("fill.frag", fill_with("1.0"));
    const auto scene = folder.write("scene.tml", shaded_square("fill.frag"));
    const auto checked = check_project(folder.path());
    EXPECT_EQ(checked.problems, Diagnostics{});
    for (const auto& file : {shader, scene}) EXPECT_TRUE(checked.files.contains(file)) << file;

    Player game{source_path("examples/lantern")};
    ASSERT_FALSE(has_errors(game.load()));
    EXPECT_EQ(check_project(source_path("examples/lantern")).natural_size, game.size());
}

}  // namespace
}  // namespace limn::test
