#pragma once

#include <bitset>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "gpu/handle.hpp"
#include "scene/project.hpp"

namespace limn::gpu {

/// A new texture, bottom row first and with no levels, left bound to the active unit.
[[nodiscard]] GlTexture upload_image(const Image& image, const scene::Sampling& sampling);

/// The images of a project, each uploaded when first drawn: alone, or as a layer of a pool of like images so that a
/// batch can choose among them.
class Textures {
public:
    using Keys = std::array<std::bitset<256>, 3>;

    struct Layer {
        std::size_t pool = 0;
        int layer = 0;
    };

    /// Keeps what is already uploaded and unchanged.
    void install(std::span<const scene::TextureDesc> textures);

    /// Stand-ins for a unit with no texture. They follow the project's own.
    [[nodiscard]] scene::Index black() const { return static_cast<scene::Index>(entries_.size() - 2); }
    [[nodiscard]] scene::Index white() const { return black() + 1; }

    [[nodiscard]] const scene::TextureDesc& desc(scene::Index texture) const { return entries_[texture].desc; }
    /// Not of a framebuffer. May change the binding of the active unit, as may `pool`.
    [[nodiscard]] GLuint alone(scene::Index texture);
    /// Only a plain picture has one.
    [[nodiscard]] std::optional<Layer> layer_of(scene::Index texture) const { return entries_[texture].layer; }
    /// Marks a layer to be uploaded by the next `pool`.
    void want_layer(scene::Index texture);
    [[nodiscard]] GLuint pool(std::size_t index);
    [[nodiscard]] GLuint sampler(const scene::Sampling& sampling);
    /// The rows of the keyboard's texture.
    void show_keys(const Keys& keys);

private:
    struct Entry {
        scene::TextureDesc desc;
        GlTexture alone;
        std::optional<Layer> layer;
    };
    struct Pool {
        Size size;
        scene::Sampling sampling;
        std::vector<Shared<Image>> wanted;  ///< By layer.
        std::vector<Shared<Image>> held;
        GlTexture texture;
    };

    void assign_layers();

    std::vector<Entry> entries_;
    std::vector<Pool> pools_;
    std::map<scene::Sampling, GlSampler> samplers_;
    Keys keys_;
};

}  // namespace limn::gpu
