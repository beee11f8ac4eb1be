#pragma once

#include <epoxy/gl.h>

#include <utility>

namespace limn::gpu {

/// Owns one GL name. Unless empty, it must die while its context is current.
template <void (*destroy)(GLuint)>
class Handle {
public:
    Handle() = default;
    explicit Handle(GLuint name) : name_{name} {}
    Handle(Handle&& other) noexcept : name_{std::exchange(other.name_, 0)} {}
    Handle& operator=(Handle&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }
    ~Handle() {
        if (name_ != 0) destroy(name_);
    }

    [[nodiscard]] GLuint name() const { return name_; }
    explicit operator bool() const { return name_ != 0; }

private:
    GLuint name_ = 0;
};

inline void delete_texture(GLuint name) { glDeleteTextures(1, &name); }
inline void delete_buffer(GLuint name) { glDeleteBuffers(1, &name); }
inline void delete_vertex_array(GLuint name) { glDeleteVertexArrays(1, &name); }
inline void delete_framebuffer(GLuint name) { glDeleteFramebuffers(1, &name); }
inline void delete_sampler(GLuint name) { glDeleteSamplers(1, &name); }
inline void delete_shader(GLuint name) { glDeleteShader(name); }
inline void delete_program(GLuint name) { glDeleteProgram(name); }

using GlTexture = Handle<delete_texture>;
using GlBuffer = Handle<delete_buffer>;
using GlVertexArray = Handle<delete_vertex_array>;
using GlFramebuffer = Handle<delete_framebuffer>;
using GlSampler = Handle<delete_sampler>;
using GlShader = Handle<delete_shader>;
using GlProgram = Handle<delete_program>;

/// `generate<GlBuffer>(glGenBuffers)`
template <class Owner>
[[nodiscard]] Owner generate(void (*gl_gen)(GLsizei, GLuint*)) {
    GLuint name = 0;
    gl_gen(1, &name);
    return Owner{name};
}

}  // namespace limn::gpu
