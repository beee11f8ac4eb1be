#pragma once

#include "gpu/canvas_painter.hpp"
#include "gpu/compile.hpp"

namespace limn::gpu {

enum class BlitMode { replace, over };

/// Stretches a target's picture with the nearest filter, in the one way that software drivers do quickly.
class Blitter {
public:
    /// Into `place` of the current framebuffer, which is fastest with no depth buffer. `over` takes the picture as
    /// premultiplied. Changes the viewport, program, vertex array, the texture and sampler of unit 0, the active unit
    /// (to 0), blending and its function, the depth test and culling (both to off).
    Result<> draw(const Target& picture, Viewport place, BlitMode mode = BlitMode::replace);

private:
    OwnProgram program_;
    GlSampler sampler_;
    GlVertexArray layout_;
};

}  // namespace limn::gpu
