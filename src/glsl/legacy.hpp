#pragma once

#include <bitset>
#include <span>
#include <string_view>

#include "glsl/editor.hpp"
#include "glsl/unit.hpp"

/// limn has no matrix stack, vertex pointers or fixed function, so shaders that rely on them are adapted.
namespace limn::glsl {

constexpr std::size_t texture_units = 8;
using UnitMask = std::bitset<texture_units>;

/// What `gl_` becomes in the names of built-in matrices and vertex inputs, which are then declared as ordinary ones.
constexpr std::string_view adapted_prefix = "limn_";

/// Put before a name of the user's that the driver's version of GLSL has taken for itself.
constexpr std::string_view renamed_prefix = "limn_own_";

/// The source as a driver gets it.
[[nodiscard]] Rewritten adapt(const Unit& unit, Api api);

[[nodiscard]] bool has_stage(std::span<const Unit> units, Stage stage);

}  // namespace limn::glsl
