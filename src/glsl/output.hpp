#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "glsl/unit.hpp"

/// The colour that a program writes.
namespace limn::glsl {

/// Starts at zero each output that a vertex or fragment stage might leave unwritten, which a driver would leave to
/// chance. `alone` if the stage has no other file.
void zero_outputs(Unit& unit, bool alone);

/// The program with its colour multiplied by the new `uniform vec4 limn_tint`, and then premultiplied. A tint
/// whose alpha is negative adds light: the alpha written is 0.
[[nodiscard]] std::vector<Unit> with_tint(std::span<const Unit> adapted);

/// The things whose alpha a fragment's alpha is the product of.
struct Opacity {
    std::vector<std::string> samplers;
    std::vector<std::string> inputs;  ///< Of the vertex stage.

    bool operator==(const Opacity&) const = default;
};

/// Nothing unless every fragment is sure to be written with such an alpha. If they all are 1, blending changes nothing.
[[nodiscard]] std::optional<Opacity> opacity_of(std::span<const Unit> adapted);

}  // namespace limn::glsl
