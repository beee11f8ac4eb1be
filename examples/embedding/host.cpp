// Draws a project into the right half of a program's own framebuffer, in its own GL context.    host triangle.tml

#include <epoxy/egl.h>
#include <epoxy/gl.h>

#include <cstdio>
#include <limn/player.hpp>

// Stands in for a window of SDL, GLFW or Qt. Ask those for a compatibility profile of OpenGL 3.3 or later.
bool open_surface(EGLint width, EGLint height) {
    EGLDisplay display = eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr);
    const EGLint wanted[] = {EGL_RED_SIZE,   8,       EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE,
                             EGL_OPENGL_BIT, EGL_NONE};
    const EGLint size[] = {EGL_WIDTH, width, EGL_HEIGHT, height, EGL_NONE};
    EGLConfig config = nullptr;
    EGLint found = 0;
    if (!eglInitialize(display, nullptr, nullptr) || !eglBindAPI(EGL_OPENGL_API) ||
        !eglChooseConfig(display, wanted, &config, 1, &found))
        return false;
    EGLSurface surface = eglCreatePbufferSurface(display, config, size);
    return eglMakeCurrent(display, surface, surface, eglCreateContext(display, config, EGL_NO_CONTEXT, nullptr));
}

limn::Rgba pixel_at(int x, int y) {
    limn::Rgba pixel;
    glReadPixels(x, y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &pixel);
    return pixel;
}

int main(int count, char** arguments) {
    if (!open_surface(256, 128)) return 1;
    glClearColor(0, 0, 1, 1);

    limn::Player player{count > 1 ? arguments[1] : "triangle.tml",
                        {.size = limn::Size{128, 128}, .context = limn::GlContext::borrowed}};
    for (const auto& problem : player.load()) std::fputs(limn::to_text(problem).c_str(), stderr);
    if (!player.ready()) return 1;

    for (int frame = 0; frame < 3; ++frame) {
        glClear(GL_COLOR_BUFFER_BIT);  // Still blue: limn leaves the state as it finds it.
        player.seek(frame);
        glViewport(128, 0, 128, 128);
        player.present();
    }

    const limn::Rgba left = pixel_at(64, 64);
    const limn::Rgba right = pixel_at(192, 64);
    std::printf("left %d %d %d, right %d %d %d\n", left.r, left.g, left.b, right.r, right.g, right.b);
}
