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

/// One of limn's own programs, built when first used.
class OwnProgram {
public:
    /// Makes it current. Every call gives the same sources.
    Result<> use(std::string_view vertex, std::string_view fragment);
    [[nodiscard]] GLint location(const char* uniform) const { return glGetUniformLocation(program_.name(), uniform); }

private:
    GlProgram program_;
};

}  // namespace limn::gpu
