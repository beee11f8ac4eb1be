#pragma once

#include "scene/reading.hpp"

namespace limn::scene {

/// Where the parts of a shader are written in the scene file.
struct ShaderLines {
    Span id;
    Span geometry;
    std::vector<Entry> uniforms;    ///< By `ShaderDesc::uniforms`.
    std::vector<Entry> attributes;  ///< By `ShaderDesc::attributes`.
};

/// Warns of where the lines and the stages disagree, which drivers pass over in silence. Returns what `check_draws`
/// needs to know of the source.
[[nodiscard]] Places::Shader check_shader(const ShaderDesc& shader, const ShaderLines& lines, Report& report);

}  // namespace limn::scene
