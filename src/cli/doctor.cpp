#include <fmt/core.h>

#include "cli/command.hpp"
#include "cli/print.hpp"
#include "core/text.hpp"
#include "gpu/context.hpp"
#include "live/libraries.hpp"
#include "live/probe.hpp"
#include "tools/child.hpp"

namespace limn::cli {
namespace {

Result<std::string> probe_headless() {
    const auto context = gpu::HeadlessContext::create();
    if (!context) return failure(context.error());
    const auto driver = gpu::current_capabilities();
    return fmt::format("{}, OpenGL {}, textures up to {} pixels a side{}", driver.renderer, driver.version,
                       driver.largest_texture, driver.software ? ", drawn by the CPU" : "");
}

Result<std::string> probe_ffmpeg() {
    const auto ffmpeg = tools::Child::run({"ffmpeg", "-version"});
    if (!ffmpeg) return failure("it is not on the PATH");
    auto ending = (*ffmpeg)->poll();
    while (!ending) ending = (*ffmpeg)->poll();
    const std::string output = (*ffmpeg)->output();
    std::string_view lines = output;
    const auto line = take_line(lines);
    if (ending->status != 0 || ending->signal != 0) return failure(fmt::format("it does not run: {}", line));
    return std::string{line.substr(0, line.find(" Copyright"))};
}

bool tell(std::string_view part, const Result<std::string>& found, std::string_view advice) {
    if (found)
        fmt::print("ok       {:<10}{}\n", part, *found);
    else
        fmt::print("missing  {:<10}{}\n{:19}{}\n", part, found.error(), "", advice);
    return found.has_value();
}

Exit examine() {
    live::keep_from_starting_a_bus();
    fmt::print("limn {}\n", LIMN_VERSION);
    const bool headless = tell("headless", probe_headless(), "render, test, bench and inspect state need it");
    const bool window = tell("window", live::probe_window(),
                             "only run needs it: use an X11 or Wayland desktop, with libgl1 and libgl1-mesa-dri");
    tell("audio", live::probe_speakers(), "games play in silence; for sound, start PipeWire or PulseAudio");
    tell("ffmpeg", probe_ffmpeg(), "only videos and GIFs need it: install ffmpeg");
    std::fflush(stdout);
    if (headless || window) return Exit::done;
    return fail("there is no usable OpenGL driver", "install what is listed above; limn check works without one");
}

}  // namespace

Command doctor_command() {
    return {"doctor", "Say which GL driver, display, audio and ffmpeg there are, and what to install", {}, examine};
}

}  // namespace limn::cli
