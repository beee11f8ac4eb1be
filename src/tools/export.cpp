#include "tools/export.hpp"

#include <fmt/core.h>

#include "core/files.hpp"
#include "core/image_file.hpp"
#include "core/text.hpp"

namespace limn::tools {
namespace {

/// Replaces the first %d or %0Nd. The user's text never reaches printf.
std::string numbered(std::string_view pattern, std::int64_t frame) {
    for (auto at = pattern.find('%'); at != pattern.npos; at = pattern.find('%', at + 1)) {
        const auto end = pattern.find_first_not_of("0123456789", at + 1);
        if (end == pattern.npos || pattern[end] != 'd' || end - at > 3) continue;
        const int width = parse_number<int>(pattern.substr(at + 1, end - at - 1)).value_or(1);
        return fmt::format("{}{:0{}}{}", pattern.substr(0, at), frame, width, pattern.substr(end + 1));
    }
    return std::string{pattern};
}

}  // namespace

Diagnostics export_frames(Player& player, const Export& job) {
    const auto refuse = [](std::string message) {
        return Diagnostics{{.code = "output", .message = std::move(message)}};
    };
    if (extension_of(job.output) != ".png") return refuse("the output's name must end in .png");
    if (job.end - job.first > 1 && numbered(job.output, 0) == job.output)
        return refuse("several frames need a name with a place for the number, such as f%04d.png");
    for (auto frame = job.first; frame < job.end; ++frame) {
        if (auto problems = player.seek(frame); has_errors(problems)) return problems;
        const auto name = numbered(job.output, frame);
        const auto written = write_file(name, encode_png(player.capture(), job.alpha ? Channels::rgba : Channels::rgb));
        if (!written) return refuse(fmt::format("cannot write '{}': {}", name, written.error()));
    }
    return {};
}

}  // namespace limn::tools
