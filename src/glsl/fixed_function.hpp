#pragma once

#include <span>
#include <vector>

#include "glsl/legacy.hpp"

namespace limn::glsl {

/// `units`, with a fixed-function vertex or fragment stage where a program that draws lacks one. That fragment stage
/// multiplies the colour by the texture on each unit N of `textured`, through the sampler `limn_unitN`.
///
/// The stages are also made to write their outputs, and the vertex stage all that the fragment stage reads, which a
/// driver would leave to chance.
[[nodiscard]] std::vector<Unit> with_fixed_function(std::span<const Unit> units, Api api, UnitMask textured);

}  // namespace limn::glsl
