#pragma once

#include <optional>
#include <vector>

#include "canvas/compositor.hpp"
#include "gpu/canvas_gl.hpp"
#include "gpu/context.hpp"
#include "gpu/target.hpp"
#include "stage/area.hpp"

namespace limn::gpu {

using Viewport = stage::Area;

/// Takes pixels from the top left of a viewport to clip space.
[[nodiscard]] Matrix4 pixels_to_clip(Size viewport);

struct PaintOptions {
    std::optional<Matrix4> to_clip;    ///< From (x, y, 0, 1) of the list. `pixels_to_clip` when absent.
    std::optional<Viewport> viewport;  ///< The whole target when absent.
    bool depth_test = false;           ///< Depth is never written.
    bool reference = false;            ///< GL alone, even on a software driver.
    std::optional<Rgba> clear;         ///< The whole target first takes this stored value. Faster than `glClear`.
};

/// Blends draw lists over a target with premultiplied alpha. On a software driver the compositor draws what it can,
/// straight into the target's texture, and GL the rest.
class CanvasPainter {
public:
    explicit CanvasPainter(const Capabilities& capabilities);

    /// Returns the number of draw calls; a stretch of composited quads counts as one.
    ///
    /// Expects default pixel storage, colour mask, polygon mode and blend equation, and no scissor or stencil test.
    /// May change: the framebuffer (to `target`), viewport, program, vertex array, array buffer, the texture and
    /// sampler of units 0 to 15, the active unit (to 0), blending and its function, the depth test and its function,
    /// the depth mask (to true) and culling (to off).
    Result<int> paint(const canvas::DrawList& list, Target& target, const PaintOptions& options = {});

    /// Call once a frame: lets go of the copies of images and layers that are no longer drawn.
    void end_frame();

private:
    struct Job;
    void split(Job& job);
    void settle(Job& job);
    void composite(Job& job);
    void draw_with_gl(Job& job);

    bool software_;
    CanvasGl gl_;
    canvas::Compositor compositor_;
    std::vector<canvas::Bgra> band_;
};

}  // namespace limn::gpu
