#pragma once

#include <vector>

#include "gpu/handle.hpp"
#include "limn/image.hpp"
#include "scene/texture.hpp"

namespace limn::gpu {

enum class Depth { without, with };

/// Colour textures to draw into, bottom row first: by default one of 8 bits a channel, opaque white until drawn.
class Target {
public:
    explicit Target(Size size, const scene::Storage& storage = {}, glm::vec4 initial = glm::vec4{1});

    /// Directs drawing here and sets the viewport. The depth buffer is made on first use, and attached only on
    /// request because its mere presence slows software drivers.
    void bind(Depth depth);
    /// The face of a cube that `bind` directs drawing to.
    void choose_face(int face);
    /// Every colour of the bound target.
    void clear(glm::vec4 color) const;
    /// Brings the textures and their levels up to date with what was drawn. It and the next two change the bound
    /// framebuffer, and the texture of the active unit.
    void publish();
    /// Stretches the pictures of a target with the same storage over `area`, from the bottom left.
    void copy(const Target& from, Size area);
    /// Stretches a texture over every picture.
    void fill(GLuint texture, Size size);
    /// The stored values, alpha untouched.
    [[nodiscard]] Image read();

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] int faces() const { return storage_.cube ? 6 : 1; }
    /// Whether drawing goes straight to one flat texture of bytes.
    [[nodiscard]] bool plain() const;
    /// A colour target, or `scene::depth_attachment`.
    [[nodiscard]] GLuint texture(int attachment = 0) const;

private:
    struct Pictures {
        std::vector<GlTexture> colors;
        GlTexture depth;
    };

    [[nodiscard]] GlTexture blank_texture(GLenum format, bool multisampled) const;
    [[nodiscard]] GLenum face_target(int face) const;
    [[nodiscard]] GlFramebuffer new_framebuffer(Depth depth);
    void move_samples(bool to_textures);
    void make_levels();

    Size size_;
    scene::Storage storage_;
    Pictures textures_;
    Pictures samples_;  ///< Where drawing goes instead, if it is multisampled.
    int face_ = 0;
    GlFramebuffer flat_;
    GlFramebuffer deep_;
};

}  // namespace limn::gpu
