#pragma once

#include <optional>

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

    explicit SheetDrawer(const Capabilities& capabilities) : capabilities_{capabilities}, painter_{capabilities} {}

    /// Each returns the number of draw calls. This one leaves the state that `CanvasPainter::paint` does.
    Result<int> paint(std::span<const stage::Sheet> sheets, Job job);
    /// The atlas is on unit 0. `executor` must see the pass through its sheets' projection.
    int shade(std::span<const stage::Sheet> sheets, const Run& run, Executor& executor, bool batch);
    void end_frame();

private:
    static GlTexture upload_page(const Image& image);
    [[nodiscard]] std::size_t quads_at_once() const;
    void feed(const Material& material, const Program& program);
    int draw_triangles(Executor& executor);

    Capabilities capabilities_;
    CanvasPainter painter_;
    canvas::Triangles triangles_;
    canvas::ImageCache<GlTexture, upload_page> pages_;
    GlVertexArray layout_;
    GlBuffer vertices_;
    GlBuffer indices_;
};

}  // namespace limn::gpu
