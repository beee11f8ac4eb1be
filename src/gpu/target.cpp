#include "gpu/target.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>

namespace limn::gpu {
namespace {

GlTexture blank_texture(Size size, GLint internal_format, GLenum format, GLenum type) {
    GLint bound = 0;
    glGetIntegerv(GL_TEXTURE_BINDING_2D, &bound);
    auto texture = generate<GlTexture>(glGenTextures);
    glBindTexture(GL_TEXTURE_2D, texture.name());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, internal_format, size.width, size.height, 0, format, type, nullptr);
    glBindTexture(GL_TEXTURE_2D, static_cast<GLuint>(bound));
    return texture;
}

GlFramebuffer framebuffer_of(GLuint color, GLuint depth) {
    auto framebuffer = generate<GlFramebuffer>(glGenFramebuffers);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.name());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, color, 0);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth, 0);
    return framebuffer;
}

Rgba from_bgra(Rgba stored) {
    const auto bits = std::bit_cast<std::uint32_t>(stored);
    return std::bit_cast<Rgba>((bits & 0xFF00FF00U) | std::rotl(bits & 0x00FF00FFU, 16));
}

}  // namespace

// The unsized format with GL_BGRA gets the byte order that llvmpipe's fast rasterisers need.
Target::Target(Size size)
    : size_{size},
      color_{blank_texture(size, GL_RGBA, GL_BGRA, GL_UNSIGNED_BYTE)},
      flat_{framebuffer_of(color_.name(), 0)} {
    constexpr GLfloat white[] = {1, 1, 1, 1};
    glClearBufferfv(GL_COLOR, 0, white);
}

void Target::bind(Depth depth) {
    if (depth == Depth::with && !deep_) {
        depth_ = blank_texture(size_, GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT);
        deep_ = framebuffer_of(color_.name(), depth_.name());
    }
    glBindFramebuffer(GL_FRAMEBUFFER, (depth == Depth::with ? deep_ : flat_).name());
    glViewport(0, 0, size_.width, size_.height);
}

Image Target::read() {
    Image image{size_};
    glBindFramebuffer(GL_READ_FRAMEBUFFER, flat_.name());
    glReadPixels(0, 0, size_.width, size_.height, GL_BGRA, GL_UNSIGNED_BYTE, image.pixels.data());
    for (int top = 0, bottom = size_.height - 1; top <= bottom; ++top, --bottom) {
        Rgba* upper = &image.at(0, top);
        Rgba* lower = &image.at(0, bottom);
        for (int x = 0, width = size_.width; x < width; ++x) {
            const Rgba moved = from_bgra(upper[x]);
            upper[x] = from_bgra(lower[x]);
            lower[x] = moved;
        }
    }
    return image;
}

}  // namespace limn::gpu
