#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "core/result.hpp"

namespace limn::tools {

enum class Format { png, mp4, webm, mov, gif, raw };

/// What the name of an output says.
struct OutputName {
    Format format = Format::png;
    std::string before;         ///< All of the path, unless it has a place for the frame's number.
    std::optional<int> digits;  ///< The least that the number has.
    std::string after;

    [[nodiscard]] std::filesystem::path of_frame(std::int64_t frame) const;
    [[nodiscard]] bool is_video() const { return format != Format::png && format != Format::raw; }
};

/// In the last part of a PNG's path, %d or %0Nd is the frame's number and %% is a percent sign. All else is literal.
[[nodiscard]] Result<OutputName> parse_output_name(const std::string& name);

}  // namespace limn::tools
