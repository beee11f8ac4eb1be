#pragma once

#include "glsl/unit.hpp"

namespace limn::glsl {

/// The vertex stage for a lone fragment stage: in its version, and feeding each of its inputs. The input `limn_Vertex`
/// is in clip space. `surfacePosition` needs the size of the target in `uniform vec2 surfaceResolution`.
[[nodiscard]] Unit full_screen_vertex(const Unit& fragment, Api api);

}  // namespace limn::glsl
