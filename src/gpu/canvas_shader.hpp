#pragma once

#include "core/result.hpp"
#include "gpu/handle.hpp"
#include "limn/canvas.hpp"

namespace limn::gpu {

/// The program that draws a list's quads and triangles, reading image i from texture unit i % `units`.
[[nodiscard]] Result<GlProgram> build_canvas_program(Filter filter, int units);

}  // namespace limn::gpu
