#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/keyword.hpp"
#include "glsl/preprocess.hpp"
#include "glsl/unit.hpp"

/// Shaders written for other hosts become native GLSL that draws the same.
namespace limn::glsl {

enum class Dialect : std::uint8_t { native, webgl, isf };

constexpr Keyword<Dialect> dialects[] = {{"native", Dialect::native}, {"webgl", Dialect::webgl}, {"isf", Dialect::isf}};

struct HostUniform {
    std::string type;  ///< As in GLSL.
    std::string name;
};

/// What the uniform for an ISF input is called: its own name, unless native GLSL reserves that.
[[nodiscard]] std::string isf_uniform_name(std::string_view name);

/// These rewrite a unit that has origins, unless they find problems.
[[nodiscard]] std::vector<Problem> translate_webgl(Unit& unit, std::span<const Define> defines);
[[nodiscard]] std::vector<Problem> translate_isf(Unit& unit, std::span<const Define> defines,
                                                 std::span<const HostUniform> uniforms);

}  // namespace limn::glsl
