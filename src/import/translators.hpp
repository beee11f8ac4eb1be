#pragma once

#include <optional>
#include <string_view>

#include "import/writer.hpp"

namespace limn::import {

/// A uniform that a host sets.
struct HostValue {
    std::string_view type;
    std::string_view name;
    std::string_view feed;
};

constexpr HostValue shadertoy_uniforms[] = {
    {"vec3", "iResolution", "resolution"},  {"float", "iTime", "time"},       {"float", "iTimeDelta", "frame-length"},
    {"float", "iFrameRate", "frame-rate"},  {"int", "iFrame", "frame"},       {"vec4", "iMouse", "mouse-drag"},
    {"vec4", "iDate", "date-month-from-0"}, {"float", "iSampleRate", "44100"}};

/// How Shadertoy reads a picture unless it is told otherwise.
constexpr std::string_view shadertoy_sampling = "mipmap repeat";

void translate_shadertoy(Writer& writer);

/// The JSON in the comment that opens an ISF file, as a view into the source.
[[nodiscard]] std::optional<std::string_view> isf_header(const Source& source);
void translate_isf(Writer& writer, std::string_view header);

/// A shader in the conventions of glslViewer, glslCanvas, glslsandbox or Shadertoy's editor.
void translate_bare(Writer& writer);

}  // namespace limn::import
