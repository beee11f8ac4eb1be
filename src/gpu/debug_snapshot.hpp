#pragma once

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>
#include <optional>

#include "gpu/compile.hpp"
#include "gpu/target.hpp"

namespace limn::gpu {

/// A copy of one attachment of a framebuffer.
class Snapshot {
public:
    /// Changes the bound framebuffer, and the texture of the active unit.
    void take(Target& target, GLenum attachment);
    /// From the bottom left. A depth is in the first component.
    [[nodiscard]] glm::vec4 at(int x, int y) const;

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] bool is_depth() const { return format_ == GL_DEPTH_COMPONENT24; }

private:
    friend class SnapshotViewer;

    void allocate(Size size, GLint format);

    Size size_;
    GLint format_ = 0;
    glm::vec2 depths_{0, 1};  ///< The nearest and the farthest that were drawn.
    GlTexture texture_;
    GlFramebuffer framebuffer_;
    std::optional<Target> thumbnail_;
};

/// Draws snapshots opaque, and depth from white (near) to black. With `marks`, NaN is magenta, infinity is cyan and
/// the rest is dimmed to grey.
class SnapshotViewer {
public:
    /// Fills the window of the current context.
    void present(const Snapshot& snapshot, Size window, bool marks);
    /// The name of a texture, bottom row first, that the snapshot owns.
    [[nodiscard]] GLuint thumbnail(Snapshot& snapshot, Size size, bool marks);

private:
    void draw(const Snapshot& snapshot, Size size, bool marks);

    OwnProgram program_;
    GlVertexArray layout_;
};

}  // namespace limn::gpu
