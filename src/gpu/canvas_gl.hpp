#pragma once

#include <array>
#include <optional>

#include "canvas/draw_list.hpp"
#include "canvas/image_cache.hpp"
#include "core/result.hpp"
#include "gpu/handle.hpp"

namespace limn::gpu {

/// Column by column, as GL and GLM keep it.
using Matrix4 = std::array<float, 16>;

struct CanvasProjection {
    Matrix4 to_clip;
    Size viewport;
    std::optional<Affine> to_pixels;  ///< From the viewport's top left. Absent under perspective.
};

[[nodiscard]] GlTexture premultiplied_texture(const Image& image);

/// Draws runs of a list through GL into the current framebuffer: one instanced draw for each run of quads.
class CanvasGl {
public:
    /// One draw reads from up to `units` images.
    explicit CanvasGl(int units) : units_{units} {}

    /// Comes before a list's first `draw`.
    void upload(const canvas::DrawList& list);
    /// Returns the number of draw calls.
    Result<int> draw(const canvas::DrawList& list, std::span<const canvas::Run> runs,
                     const CanvasProjection& projection);
    void end_frame() { textures_.end_frame(); }

private:
    Result<GLuint> use_program(Filter filter, const CanvasProjection& projection);
    /// Binds the images of as many of the run's first items as can share a draw, and says how many.
    std::uint32_t bind_images(const canvas::DrawList& list, const canvas::Run& run, GLuint program);

    int units_;
    std::array<GlProgram, 2> programs_;  ///< By filter, built when first needed.
    GlVertexArray layout_;
    GlBuffer quads_;
    GlBuffer vertices_;
    canvas::ImageCache<GlTexture, premultiplied_texture> textures_;
};

}  // namespace limn::gpu
