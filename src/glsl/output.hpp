#pragma once

#include <span>
#include <vector>

#include "glsl/unit.hpp"

/// The colour that a program writes.
namespace limn::glsl {

/// The program with its colour multiplied by the new `uniform vec4 limn_tint`, and then premultiplied. A tint
/// whose alpha is negative adds light: the alpha written is 0.
[[nodiscard]] std::vector<Unit> with_tint(std::span<const Unit> adapted);

/// True only if every fragment is sure to be written, with an alpha of exactly 1, so that blending changes nothing.
[[nodiscard]] bool always_opaque(std::span<const Unit> adapted);

}  // namespace limn::glsl
