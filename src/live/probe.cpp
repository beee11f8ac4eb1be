#include "live/probe.hpp"

#include <fmt/core.h>

#include "gpu/context.hpp"
#include "live/audio.hpp"
#include "live/libraries.hpp"
#include "live/window.hpp"

namespace limn::live {

Result<std::string> probe_window() {
    const auto window = load_libraries().and_then(Window::open);
    if (!window) return failure(window.error());
    const auto driver = gpu::current_capabilities();
    return fmt::format("{}, OpenGL {}, on {}", driver.renderer, driver.version, SDL_GetCurrentVideoDriver());
}

Result<std::string> probe_speakers() {
    if (const auto loaded = load_libraries(); !loaded) return failure(loaded.error());
    auto* context = open_speakers();
    if (context == nullptr) return failure("no device opens");
    std::string name = alcGetString(alcGetContextsDevice(context), ALC_ALL_DEVICES_SPECIFIER);
    close_speakers(context);
    return name;
}

}  // namespace limn::live
