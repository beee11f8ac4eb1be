// The floor of start-up: opens EGL, draws one triangle at 1280x720, and reads the picture back. It saves nothing.

#include <epoxy/egl.h>

#include <cstdint>
#include <vector>

#include "program.hpp"

int main() {
    constexpr int width = 1280;
    constexpr int height = 720;
    auto* display = eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr);
    eglInitialize(display, nullptr, nullptr);
    eglBindAPI(EGL_OPENGL_API);
    auto* context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, nullptr);
    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context);

    GLuint name = 0;
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, GL_BGRA, GL_UNSIGNED_BYTE, nullptr);
    GLuint framebuffer = 0;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, name, 0);
    glViewport(0, 0, width, height);

    limn::bench::use_program(
        "#version 330\nvoid main() { gl_Position = vec4(gl_VertexID - 1, (gl_VertexID & 1) * 2 - 1, 0, 1.25); }",
        "#version 330\nout vec4 color; void main() { color = vec4(1); }");
    glClear(GL_COLOR_BUFFER_BIT);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    std::vector<std::uint32_t> pixels(std::size_t{width} * height);
    glReadPixels(0, 0, width, height, GL_BGRA, GL_UNSIGNED_BYTE, pixels.data());
    return pixels[0] == 0 && pixels[(pixels.size() + width) / 2] == ~0U ? 0 : 1;
}
