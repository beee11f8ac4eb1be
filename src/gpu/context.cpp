#include "gpu/context.hpp"

#include <epoxy/egl.h>
#include <epoxy/gl.h>

#include <algorithm>
#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "gpu/state.hpp"

namespace limn::gpu {
namespace {

/// Hardware devices, then Mesa's surfaceless platform, which falls back to software.
std::vector<EGLDisplay> displays() {
    std::vector<EGLDisplay> found;
    const auto offers = [](const char* name) { return epoxy_has_egl_extension(EGL_NO_DISPLAY, name); };
    if (offers("EGL_EXT_platform_device")) {
        std::array<EGLDeviceEXT, 16> devices{};
        EGLint count = 0;
        eglQueryDevicesEXT(devices.size(), devices.data(), &count);
        for (auto* device : std::span{devices}.first(static_cast<std::size_t>(count))) {
            const char* extensions = eglQueryDeviceStringEXT(device, EGL_EXTENSIONS);
            if (!epoxy_extension_in_string(extensions, "EGL_MESA_device_software"))
                found.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, device, nullptr));
        }
    }
    if (offers("EGL_MESA_platform_surfaceless"))
        found.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr));
    return found;
}

EGLContext create_context(EGLDisplay display) {
    if (eglInitialize(display, nullptr, nullptr) == EGL_FALSE || eglBindAPI(EGL_OPENGL_API) == EGL_FALSE)
        return EGL_NO_CONTEXT;
    constexpr EGLint wanted[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE};
    EGLConfig config = nullptr;
    EGLint count = 0;
    if (eglChooseConfig(display, wanted, &config, 1, &count) == EGL_FALSE || count == 0) return EGL_NO_CONTEXT;
    // clang-format off
    constexpr EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3,
                                  EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_COMPATIBILITY_PROFILE_BIT,
                                  EGL_NONE};
    // clang-format on
    return eglCreateContext(display, config, EGL_NO_CONTEXT, version);
}

}  // namespace

Result<std::unique_ptr<HeadlessContext>> HeadlessContext::create() {
    // epoxy aborts when asked for a function of a library that is absent.
    for (auto* display : epoxy_has_egl() ? displays() : std::vector<EGLDisplay>{}) {
        if (auto* handle = create_context(display); handle != EGL_NO_CONTEXT) {
            auto context = std::make_unique<HeadlessContext>(display, handle);
            if (context->make_current()) return context;
        }
    }
    return failure("no EGL driver offers OpenGL 3.3; on Debian, install libegl1, libegl-mesa0 and libgl1-mesa-dri");
}

// The display stays initialised: EGL shares it among all the contexts of a process.
HeadlessContext::~HeadlessContext() {
    release();
    eglDestroyContext(display_, context_);
}

bool HeadlessContext::make_current() const {
    if (eglGetCurrentContext() == context_) return true;
    eglBindAPI(EGL_OPENGL_API);
    return eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) == EGL_TRUE;
}

void HeadlessContext::release() const {
    if (eglGetCurrentContext() == context_) eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
}

Result<> check_current_context() {
    const int version = epoxy_gl_version();
    if (version == 0) return failure("this thread has no current OpenGL context");
    if (version < 33 || !epoxy_is_desktop_gl() ||
        (gl_integer(GL_CONTEXT_PROFILE_MASK) & GL_CONTEXT_COMPATIBILITY_PROFILE_BIT) == 0)
        return failure("the current context is not a compatibility profile of OpenGL 3.3 or later");
    return {};
}

Capabilities current_capabilities() {
    const std::string renderer = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    return {.renderer = renderer,
            .version = reinterpret_cast<const char*>(glGetString(GL_VERSION)),
            .software = renderer.starts_with("llvmpipe") || renderer.starts_with("softpipe"),
            .largest_texture = gl_integer(GL_MAX_TEXTURE_SIZE),
            .texture_layers = gl_integer(GL_MAX_ARRAY_TEXTURE_LAYERS),
            .texture_units = gl_integer(GL_MAX_TEXTURE_IMAGE_UNITS),
            .vertex_uniform_vectors = gl_integer(GL_MAX_VERTEX_UNIFORM_COMPONENTS) / 4,
            .samples = std::min(gl_integer(GL_MAX_COLOR_TEXTURE_SAMPLES), gl_integer(GL_MAX_DEPTH_TEXTURE_SAMPLES)),
            .computes = epoxy_gl_version() >= 43};
}

}  // namespace limn::gpu
