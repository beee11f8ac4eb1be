#include "tools/export_name.hpp"

#include <fmt/core.h>

#include "core/files.hpp"
#include "core/keyword.hpp"
#include "core/text.hpp"

namespace limn::tools {
namespace {

constexpr Keyword<Format> extensions[] = {{".png", Format::png},
                                          {".mp4", Format::mp4},
                                          {".webm", Format::webm},
                                          {".mov", Format::mov},
                                          {".gif", Format::gif}};

Result<OutputName> parse_pattern(std::string_view name) {
    const auto folder = name.substr(0, name.rfind('/') + 1);
    OutputName parsed{.before = std::string{folder}};
    for (auto rest = name.substr(folder.size()); !rest.empty(); rest.remove_prefix(1)) {
        const auto end = rest.find_first_not_of("0123456789", 1);
        if (rest[0] == '%' && end != rest.npos && rest[end] == 'd' && end <= (rest[1] == '0' ? 3U : 2U)) {
            if (parsed.digits) return failure("the output's name has two places for the frame's number");
            parsed.digits = parse_number<int>(rest.substr(1, end - 1)).value_or(1);
            rest.remove_prefix(end);
            continue;
        }
        (parsed.digits ? parsed.after : parsed.before) += rest[0];
        if (rest.starts_with("%%")) rest.remove_prefix(1);
    }
    return parsed;
}

}  // namespace

std::filesystem::path OutputName::of_frame(std::int64_t frame) const {
    return digits ? fmt::format("{}{:0{}}{}", before, frame, *digits, after) : before;
}

Result<OutputName> parse_output_name(const std::string& name) {
    if (name == "-") return OutputName{Format::raw, name};
    const auto* known = find_named(extensions, extension_of(name));
    if (!known)
        return failure(fmt::format("the output '{}' must end in .png, .mp4, .webm, .mov or .gif, or be -", name));
    return known->value == Format::png ? parse_pattern(name) : OutputName{known->value, name};
}

}  // namespace limn::tools
