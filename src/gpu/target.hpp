#pragma once

#include "gpu/handle.hpp"
#include "limn/image.hpp"

namespace limn::gpu {

enum class Depth { without, with };

/// A colour texture to draw into: 8 bits a channel, bottom row first, opaque white until drawn.
class Target {
public:
    explicit Target(Size size);

    /// Directs drawing here and sets the viewport. The depth buffer is made on first use, and attached only on
    /// request because its mere presence slows software drivers.
    void bind(Depth depth);
    /// The stored values, alpha untouched.
    [[nodiscard]] Image read();

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] GLuint texture() const { return color_.name(); }

private:
    Size size_;
    GlTexture color_;
    GlTexture depth_;
    GlFramebuffer flat_;
    GlFramebuffer deep_;
};

}  // namespace limn::gpu
