// Times limn on one full-screen shader against the least OpenGL that draws it.

#include <epoxy/gl.h>

#include "core/files.hpp"
#include "gpu/compile.hpp"
#include "gpu/context.hpp"
#include "race/race.hpp"

namespace limn::bench {
namespace {

template <class T>
T checked(Result<T> result) {
    if (!result) throw std::runtime_error{result.error()};
    return std::move(*result);
}

/// All state is set once. A frame is one uniform and one triangle.
class BareLoop : public Contender {
public:
    explicit BareLoop(const std::filesystem::path& shader) {
        program_ = checked(gpu::build_program(R"(#version 330 core
void main() { gl_Position = vec4(gl_VertexID % 2 * 4 - 1, gl_VertexID / 2 * 4 - 1, 0, 1); })",
                                              checked(read_file(shader))));
        glUseProgram(program_.name());
        glUniform2f(glGetUniformLocation(program_.name(), "u_resolution"), screen.width, screen.height);
        time_ = glGetUniformLocation(program_.name(), "u_time");

        GLuint name = 0;
        glGenRenderbuffers(1, &name);
        glBindRenderbuffer(GL_RENDERBUFFER, name);
        glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, screen.width, screen.height);
        GLuint target = 0;
        glGenFramebuffers(1, &target);
        glBindFramebuffer(GL_FRAMEBUFFER, target);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, name);
        glViewport(0, 0, screen.width, screen.height);
    }

    void draw(int frame) override {
        glUniform1f(time_, static_cast<float>(frame / 60.0));
        glDrawArrays(GL_TRIANGLES, 0, 3);
        glFinish();
    }

    Image picture() override {
        Image image{screen};
        for (int y = 0; y < screen.height; ++y)
            glReadPixels(0, y, screen.width, 1, GL_RGBA, GL_UNSIGNED_BYTE, &image.at(0, screen.height - 1 - y));
        return image;
    }

private:
    std::unique_ptr<gpu::HeadlessContext> context_ = checked(gpu::HeadlessContext::create());
    gpu::GlProgram program_;
    GLint time_ = -1;
};

void race_shader(const std::string& name) {
    const auto file = std::filesystem::path{LIMN_BENCH_FOLDER} / (name + ".frag");
    const Entry entries[] = {{"limn", [&] { return take_turn(*with_player(file)); }},
                             {"bare GL loop", [&] { return take_turn(*std::make_unique<BareLoop>(file)); }}};
    race("shader-" + name, entries);
}

}  // namespace
}  // namespace limn::bench

int main() {
    return limn::bench::guarded([] {
        for (const auto* name : {"gradient", "waves"}) limn::bench::race_shader(name);
    });
}
