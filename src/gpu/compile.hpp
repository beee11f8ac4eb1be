#pragma once

#include <span>
#include <string_view>

#include "core/result.hpp"
#include "gpu/handle.hpp"

namespace limn::gpu {

/// The error is the driver's log.
[[nodiscard]] Result<GlShader> compile_shader(GLenum stage, std::string_view source);
[[nodiscard]] Result<GlProgram> link_program(std::span<const GlShader> shaders);
[[nodiscard]] Result<GlProgram> build_program(std::string_view vertex, std::string_view fragment);

}  // namespace limn::gpu
