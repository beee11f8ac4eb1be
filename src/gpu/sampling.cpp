#include "gpu/sampling.hpp"

#include <array>

namespace limn::gpu {
namespace {

std::array<std::pair<GLenum, GLint>, 5> parameters_of(const scene::Sampling& sampling) {
    constexpr GLint wraps[] = {GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
    const GLint wrap = wraps[static_cast<std::size_t>(sampling.wrap)];
    const auto plain = [](Filter filter) { return filter == Filter::linear ? GL_LINEAR : GL_NEAREST; };
    const GLint with_levels =
        sampling.min_filter == Filter::linear ? GL_LINEAR_MIPMAP_LINEAR : GL_NEAREST_MIPMAP_NEAREST;
    return {{{GL_TEXTURE_MIN_FILTER, sampling.mipmap ? with_levels : plain(sampling.min_filter)},
             {GL_TEXTURE_MAG_FILTER, plain(sampling.mag_filter)},
             {GL_TEXTURE_WRAP_S, wrap},
             {GL_TEXTURE_WRAP_T, wrap},
             {GL_TEXTURE_WRAP_R, wrap}}};
}

}  // namespace

GLenum gl_format(scene::PixelFormat format) {
    constexpr GLenum formats[] = {GL_RGBA8, GL_SRGB8_ALPHA8, GL_RGBA16F, GL_RGBA32F};
    return formats[static_cast<std::size_t>(format)];
}

GLenum gl_target(scene::TextureShape shape) {
    constexpr GLenum targets[] = {GL_TEXTURE_2D, GL_TEXTURE_CUBE_MAP, GL_TEXTURE_3D};
    return targets[static_cast<std::size_t>(shape)];
}

GlTexture new_texture(GLenum target, const scene::Sampling& sampling) {
    auto texture = generate<GlTexture>(glGenTextures);
    glBindTexture(target, texture.name());
    for (const auto& [name, value] : parameters_of(sampling)) glTexParameteri(target, name, value);
    return texture;
}

GlSampler new_sampler(const scene::Sampling& sampling) {
    auto sampler = generate<GlSampler>(glGenSamplers);
    for (const auto& [name, value] : parameters_of(sampling)) glSamplerParameteri(sampler.name(), name, value);
    return sampler;
}

}  // namespace limn::gpu
