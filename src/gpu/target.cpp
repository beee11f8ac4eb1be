#include "gpu/target.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>

#include "gpu/sampling.hpp"
#include "gpu/state.hpp"

namespace limn::gpu {
namespace {

struct Surface {
    GLenum target;
    GLuint texture;
    Size size;
};

void blit(const Surface& from, const Surface& to, GLenum attachment) {
    const auto hold = [&](GLenum role, const Surface& surface) {
        auto framebuffer = generate<GlFramebuffer>(glGenFramebuffers);
        glBindFramebuffer(role, framebuffer.name());
        glFramebufferTexture2D(role, attachment, surface.target, surface.texture, 0);
        return framebuffer;
    };
    const auto source = hold(GL_READ_FRAMEBUFFER, from);
    const auto destination = hold(GL_DRAW_FRAMEBUFFER, to);
    const bool depth = attachment == GL_DEPTH_ATTACHMENT;
    if (depth) {
        glReadBuffer(GL_NONE);
        glDrawBuffer(GL_NONE);
    }
    glBlitFramebuffer(0, 0, from.size.width, from.size.height, 0, 0, to.size.width, to.size.height,
                      depth ? GL_DEPTH_BUFFER_BIT : GL_COLOR_BUFFER_BIT,
                      depth || from.size == to.size ? GL_NEAREST : GL_LINEAR);
}

Rgba from_bgra(Rgba stored) {
    const auto bits = std::bit_cast<std::uint32_t>(stored);
    return std::bit_cast<Rgba>((bits & 0xFF00FF00U) | std::rotl(bits & 0x00FF00FFU, 16));
}

}  // namespace

Target::Target(Size size, const scene::Storage& storage, glm::vec4 initial) : size_{size}, storage_{storage} {
    // The unsized format with GL_BGRA gets the byte order that llvmpipe's fast rasterisers need.
    const GLenum format = plain() && !storage.image ? GL_RGBA : gl_format(storage.format);
    for (int i = 0; i < storage.targets; ++i) {
        textures_.colors.push_back(blank_texture(format, false));
        if (storage.samples > 1) samples_.colors.push_back(blank_texture(format, true));
    }
    if (storage.depth) {
        textures_.depth = blank_texture(GL_DEPTH_COMPONENT24, false);
        bind(Depth::with);
        glClear(GL_DEPTH_BUFFER_BIT);
    }
    for (int face = faces(); face-- > 0;) {
        choose_face(face);
        bind(Depth::without);
        clear(initial);
    }
    publish();
}

bool Target::plain() const {
    return storage_.format == scene::PixelFormat::rgba8 && storage_.targets == 1 && storage_.samples == 1 &&
           !storage_.cube;
}

GLuint Target::texture(int attachment) const {
    return attachment == scene::depth_attachment ? textures_.depth.name()
                                                 : textures_.colors[static_cast<std::size_t>(attachment)].name();
}

GLenum Target::face_target(int face) const {
    return storage_.cube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + static_cast<GLenum>(face) : GL_TEXTURE_2D;
}

GlTexture Target::blank_texture(GLenum format, bool multisampled) const {
    if (multisampled) {
        auto texture = generate<GlTexture>(glGenTextures);
        glBindTexture(GL_TEXTURE_2D_MULTISAMPLE, texture.name());
        glTexImage2DMultisample(GL_TEXTURE_2D_MULTISAMPLE, storage_.samples, format, size_.width, size_.height,
                                GL_TRUE);
        return texture;
    }
    const GLint bound = gl_integer(GL_TEXTURE_BINDING_2D);
    const bool depth = format == GL_DEPTH_COMPONENT24;
    const bool cube = storage_.cube && !depth;
    scene::Sampling sampling = storage_.sampling;
    sampling.mipmap &= !depth;
    auto texture = new_texture(cube ? GL_TEXTURE_CUBE_MAP : GL_TEXTURE_2D, sampling);
    for (int face = 0; face < (cube ? faces() : 1); ++face)
        glTexImage2D(cube ? face_target(face) : GL_TEXTURE_2D, 0, static_cast<GLint>(format), size_.width, size_.height,
                     0, depth ? GL_DEPTH_COMPONENT : GL_BGRA, depth ? GL_UNSIGNED_INT : GL_UNSIGNED_BYTE, nullptr);
    // Mesa moves a texture when it first gains levels, and a framebuffer made before that goes on drawing to the old.
    if (storage_.levels && !depth) glGenerateMipmap(cube ? GL_TEXTURE_CUBE_MAP : GL_TEXTURE_2D);
    glBindTexture(GL_TEXTURE_2D, static_cast<GLuint>(bound));
    return texture;
}

GlFramebuffer Target::new_framebuffer(Depth depth) {
    const bool multisampled = storage_.samples > 1;
    Pictures& drawn = multisampled ? samples_ : textures_;
    if (depth == Depth::with && !drawn.depth) drawn.depth = blank_texture(GL_DEPTH_COMPONENT24, multisampled);
    auto framebuffer = generate<GlFramebuffer>(glGenFramebuffers);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.name());
    std::vector<GLenum> outputs;
    for (const GlTexture& color : drawn.colors) {
        outputs.push_back(GL_COLOR_ATTACHMENT0 + static_cast<GLenum>(outputs.size()));
        glFramebufferTexture2D(GL_FRAMEBUFFER, outputs.back(),
                               multisampled ? GL_TEXTURE_2D_MULTISAMPLE : face_target(face_), color.name(), 0);
    }
    glDrawBuffers(static_cast<GLsizei>(outputs.size()), outputs.data());
    if (depth == Depth::with) glFramebufferTexture(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, drawn.depth.name(), 0);
    return framebuffer;
}

void Target::bind(Depth depth) {
    GlFramebuffer& framebuffer = depth == Depth::with ? deep_ : flat_;
    if (!framebuffer) framebuffer = new_framebuffer(depth);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.name());
    glViewport(0, 0, size_.width, size_.height);
}

void Target::choose_face(int face) {
    if (std::exchange(face_, face) == face) return;
    flat_ = {};
    deep_ = {};
}

void Target::clear(glm::vec4 color) const {
    for (int i = 0; i < storage_.targets; ++i) glClearBufferfv(GL_COLOR, i, &color.r);
}

void Target::move_samples(bool to_textures) {
    const auto move = [&](const GlTexture& samples, const GlTexture& texture, GLenum attachment) {
        const Surface many{GL_TEXTURE_2D_MULTISAMPLE, samples.name(), size_};
        const Surface one{GL_TEXTURE_2D, texture.name(), size_};
        blit(to_textures ? many : one, to_textures ? one : many, attachment);
    };
    for (std::size_t i = 0; i < samples_.colors.size(); ++i)
        move(samples_.colors[i], textures_.colors[i], GL_COLOR_ATTACHMENT0);
    if (samples_.depth && storage_.depth) move(samples_.depth, textures_.depth, GL_DEPTH_ATTACHMENT);
}

void Target::make_levels() {
    if (!storage_.levels) return;
    const GLenum target = storage_.cube ? GL_TEXTURE_CUBE_MAP : GL_TEXTURE_2D;
    for (const GlTexture& color : textures_.colors) {
        glBindTexture(target, color.name());
        glGenerateMipmap(target);
    }
}

void Target::publish() {
    move_samples(true);
    make_levels();
}

void Target::copy(const Target& from, Size area) {
    for (int i = 0; i < storage_.targets; ++i)
        for (int face = 0; face < faces(); ++face)
            blit({face_target(face), from.texture(i), from.size_}, {face_target(face), texture(i), area},
                 GL_COLOR_ATTACHMENT0);
    if (storage_.depth)
        blit({GL_TEXTURE_2D, from.textures_.depth.name(), from.size_}, {GL_TEXTURE_2D, textures_.depth.name(), area},
             GL_DEPTH_ATTACHMENT);
    move_samples(false);
    make_levels();
}

void Target::fill(GLuint texture, Size size) {
    for (const GlTexture& color : textures_.colors)
        for (int face = 0; face < faces(); ++face)
            blit({GL_TEXTURE_2D, texture, size}, {face_target(face), color.name(), size_}, GL_COLOR_ATTACHMENT0);
    move_samples(false);
    make_levels();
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
