#pragma once

#include "import/json_parts.hpp"
#include "import/writer.hpp"

namespace limn::import {

/// What a pass reads on one channel.
struct Channel {
    std::string id;        ///< Of a texture or a framebuffer.
    std::string settings;  ///< Of the sampler.
    std::string_view type = "sampler2D";
};

/// The framebuffer that stands for the id of an input or an output, such as BUFFER-A.
[[nodiscard]] std::optional<std::string> framebuffer_named(const Json& port);

/// Adds the texture that a Shadertoy input needs. Framebuffers are left to the caller. Nothing after a report.
[[nodiscard]] std::optional<Channel> add_input(Writer& writer, const Json& input, int channel);

}  // namespace limn::import
