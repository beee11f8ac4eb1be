#pragma once

#include <optional>
#include <unordered_map>

#include "canvas/triangles.hpp"
#include "gpu/canvas_painter.hpp"
#include "gpu/execute.hpp"

namespace limn::gpu {

/// Draws the sheets of a run of figures: through the canvas painter, or as triangles through the user's shader.
class SheetDrawer {
public:
    struct Job {
        const stage::PassFrame& pass;
        const stage::SceneFrame& scene;
        Target& target;
        bool depth_test = false;
        bool reference = false;
        std::optional<Rgba> clear;  ///< Still owed to the target.
    };

    explicit SheetDrawer(const Capabilities& capabilities) : painter_{capabilities} {}

    /// Each returns the number of draw calls. This one leaves the state that `CanvasPainter::paint` does.
    int paint(std::span<const stage::Sheet> sheets, Job job);
    /// The atlas is on unit 0. `executor` must see the pass through its sheets' projection.
    int shade(std::span<const stage::Sheet> sheets, const Run& run, Executor& executor);
    void end_frame();

private:
    struct Page {
        Shared<Image> image;
        GlTexture texture;
        bool used = false;
    };

    void bind_page(const canvas::PlainRun& run);

    CanvasPainter painter_;
    canvas::Triangles triangles_;
    std::unordered_map<const Image*, Page> pages_;
    GlVertexArray layout_;
    GlBuffer vertices_;
};

}  // namespace limn::gpu
