#pragma once

#include "gpu/handle.hpp"
#include "scene/texture.hpp"

/// GL's words for the descriptions of textures.
namespace limn::gpu {

[[nodiscard]] GLenum gl_format(scene::PixelFormat format);
[[nodiscard]] GLenum gl_target(scene::TextureShape shape);

/// A new texture with no pixels yet, left bound to the active unit.
[[nodiscard]] GlTexture new_texture(GLenum target, const scene::Sampling& sampling);
[[nodiscard]] GlSampler new_sampler(const scene::Sampling& sampling);

}  // namespace limn::gpu
