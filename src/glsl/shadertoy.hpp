#pragma once

#include <span>
#include <string>
#include <vector>

#include "glsl/dialect.hpp"
#include "glsl/tokens.hpp"

namespace limn::glsl {

/// What a host puts around a shader.
struct Wrapper {
    std::vector<HostUniform> uniforms;
    std::string before;
    std::string after;
};

/// For preprocessed code with a mainImage or mainCubemap. The defines LIMN_BUFFER and LIMN_CUBE give the kind of pass,
/// and LIMN_CHANNEL0 to LIMN_CHANNEL3 the types of its samplers.
[[nodiscard]] Wrapper shadertoy_wrapper(const Tokens& code, std::span<const Define> defines);

}  // namespace limn::glsl
