// Times limn on one full-screen shader against the least OpenGL that draws it. Prints JSON.

#include <epoxy/gl.h>
#include <fmt/format.h>
#include <malloc.h>

#include <algorithm>
#include <chrono>
#include <cmath>

#include "core/files.hpp"
#include "gpu/compile.hpp"
#include "gpu/context.hpp"
#include "limn/player.hpp"

namespace {

using namespace limn;
using Clock = std::chrono::steady_clock;

constexpr Size size{1280, 720};
constexpr int frames = 200;

template <class T>
T checked(Result<T> result) {
    if (!result) throw std::runtime_error{result.error()};
    return std::move(*result);
}

/// All state is set once. A frame is one uniform and one triangle.
class BareLoop {
public:
    explicit BareLoop(const std::filesystem::path& shader) {
        program_ = checked(gpu::build_program(R"(#version 330 core
void main() { gl_Position = vec4(gl_VertexID % 2 * 4 - 1, gl_VertexID / 2 * 4 - 1, 0, 1); })",
                                              checked(read_file(shader))));
        glUseProgram(program_.name());
        glUniform2f(glGetUniformLocation(program_.name(), "u_resolution"), size.width, size.height);
        time_ = glGetUniformLocation(program_.name(), "u_time");

        GLuint name = 0;
        glGenRenderbuffers(1, &name);
        glBindRenderbuffer(GL_RENDERBUFFER, name);
        glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, size.width, size.height);
        GLuint target = 0;
        glGenFramebuffers(1, &target);
        glBindFramebuffer(GL_FRAMEBUFFER, target);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, name);
        glViewport(0, 0, size.width, size.height);
    }
    BareLoop(const BareLoop&) = delete;
    BareLoop& operator=(const BareLoop&) = delete;
    ~BareLoop() { enter(); }

    void enter() const { context_->make_current(); }

    void draw(int frame) const {
        glUniform1f(time_, static_cast<float>(frame / 60.0));
        glDrawArrays(GL_TRIANGLES, 0, 3);
        glFinish();
    }

    [[nodiscard]] Image picture() const {
        enter();
        Image image{size};
        for (int y = 0; y < size.height; ++y)
            glReadPixels(0, y, size.width, 1, GL_RGBA, GL_UNSIGNED_BYTE, &image.at(0, size.height - 1 - y));
        return image;
    }

private:
    std::unique_ptr<gpu::HeadlessContext> context_ = checked(gpu::HeadlessContext::create());
    gpu::GlProgram program_;
    GLint time_ = -1;
};

/// Keeps the fastest frame, which other programs disturbed least.
template <class Draw>
void time_frame(double& best, Draw draw) {
    const auto start = Clock::now();
    draw();
    best = std::min(best, std::chrono::duration<double, std::milli>{Clock::now() - start}.count());
}

std::string race(std::string_view name) {
    const auto file = fmt::format("{}/{}.frag", LIMN_BENCH_FOLDER, name);
    const BareLoop bare{file};
    Player player{file, {.size = size}};
    if (const auto problems = player.load(); !problems.empty()) throw std::runtime_error{to_text(problems[0])};

    double bare_ms = INFINITY;
    double limn_ms = INFINITY;
    for (int frame = 0; frame < frames; ++frame) {
        bare.enter();
        time_frame(bare_ms, [&] { bare.draw(frame); });
        player.finish();  // Makes its context current again, off the clock.
        time_frame(limn_ms, [&] {
            player.seek(frame);
            player.finish();
        });
    }
    if (player.capture() != bare.picture()) throw std::runtime_error{file + ": the pictures differ"};
    return fmt::format(R"({{"name": "{}", "peer": "bare GL loop", "peer_ms": {:.3f}, "limn_ms": {:.3f}}})", name,
                       bare_ms, limn_ms);
}

}  // namespace

int main() try {
    // The limn program tunes malloc like this, and the bare loop gains as much from it.
    mallopt(M_TRIM_THRESHOLD, 1 << 30);
    mallopt(M_TOP_PAD, 16 << 20);
    const auto cheap = race("gradient");
    fmt::print("[\n  {},\n  {}\n]\n", cheap, race("waves"));
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    std::fputc('\n', stderr);
    return 1;
}
