#include "gpu/textures.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <unordered_map>

#include "gpu/sampling.hpp"

namespace limn::gpu {
namespace {

constexpr std::size_t most_layers = 256;  // The least that OpenGL 3.3 promises.
constexpr std::size_t most_pool_pixels = std::size_t{1} << 26U;

std::vector<Rgba> bottom_up(const Image& image) {
    std::vector<Rgba> rows;
    rows.reserve(image.pixels.size());
    for (int y = image.size.height; y-- > 0;)
        rows.insert(rows.end(), &image.at(0, y), &image.at(0, y) + image.size.width);
    return rows;
}

GlTexture upload_texels(const scene::Texels& texels, scene::TextureShape shape, const scene::Sampling& sampling) {
    auto texture = new_texture(gl_target(shape), sampling);
    const auto bytes = std::visit([](const auto& values) { return std::as_bytes(std::span{values}); }, texels.values);
    const GLenum type = std::holds_alternative<std::vector<Rgba>>(texels.values) ? GL_UNSIGNED_BYTE : GL_FLOAT;
    const auto format = static_cast<GLint>(gl_format(texels.format));
    const auto [width, height] = texels.size;
    if (shape == scene::TextureShape::volume) {
        glTexImage3D(GL_TEXTURE_3D, 0, format, width, height, texels.layers, 0, GL_RGBA, type, bytes.data());
        return texture;
    }
    const auto layers = static_cast<GLenum>(texels.layers);
    for (GLenum layer = 0; layer < layers; ++layer)
        glTexImage2D(shape == scene::TextureShape::cube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + layer : GL_TEXTURE_2D, 0,
                     format, width, height, 0, GL_RGBA, type, &bytes[bytes.size() / layers * layer]);
    return texture;
}

}  // namespace

GlTexture upload_image(const Image& image, const scene::Sampling& sampling) {
    auto texture = new_texture(GL_TEXTURE_2D, sampling);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.size.width, image.size.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 bottom_up(image).data());
    return texture;
}

void Textures::install(std::span<const scene::TextureDesc> textures) {
    keys_ = {};
    auto old = std::exchange(entries_, {});
    std::unordered_map<std::string_view, Entry*> by_id;
    for (Entry& entry : old) by_id[entry.desc.id] = &entry;
    for (const auto& desc : textures) {
        const auto found = by_id.find(desc.id);
        const bool same = found != by_id.end() && found->second->desc == desc;
        entries_.push_back({desc, same ? std::move(found->second->alone) : GlTexture{}});
    }
    for (const Rgba color : {Rgba{0, 0, 0}, Rgba{255, 255, 255}})
        entries_.push_back({{.image = Shared{Image{{1, 1}, color}}}});
    assign_layers();
}

void Textures::assign_layers() {
    auto old = std::exchange(pools_, {});
    std::map<std::tuple<int, int, scene::Sampling>, std::size_t> filling;
    for (Entry& entry : entries_) {
        if (!entry.desc.image) continue;
        const Size size = entry.desc.image->size;
        const auto& how = entry.desc.sampling;
        const auto room = std::clamp<std::size_t>(most_pool_pixels / size.area(), 1, most_layers);
        auto& index = filling.try_emplace({size.width, size.height, how}, pools_.size()).first->second;
        if (index == pools_.size() || pools_[index].wanted.size() == room) {
            index = pools_.size();
            pools_.push_back({size, how});
        }
        entry.layer = {index, static_cast<int>(pools_[index].wanted.size())};
        pools_[index].wanted.emplace_back();
    }
    for (std::size_t i = 0; i < std::min(old.size(), pools_.size()); ++i) {
        Pool& pool = pools_[i];
        if (old[i].size != pool.size || old[i].sampling != pool.sampling || old[i].held.size() != pool.wanted.size())
            continue;
        pool.held = std::move(old[i].held);
        pool.texture = std::move(old[i].texture);
    }
}

GLuint Textures::alone(scene::Index texture) {
    Entry& entry = entries_[texture];
    if (entry.alone) return entry.alone.name();
    const scene::TextureDesc& desc = entry.desc;
    entry.alone =
        desc.image ? upload_image(*desc.image, desc.sampling) : upload_texels(*desc.texels, desc.shape, desc.sampling);
    if (desc.read_mipmap || desc.sampling.mipmap) glGenerateMipmap(gl_target(desc.shape));
    return entry.alone.name();
}

GLuint Textures::sampler(const scene::Sampling& sampling) {
    GlSampler& sampler = samplers_[sampling];
    if (!sampler) sampler = new_sampler(sampling);
    return sampler.name();
}

void Textures::show_keys(const Keys& keys) {
    if (std::exchange(keys_, keys) == keys) return;
    std::vector<Rgba> texels;
    for (const auto& row : keys)
        for (std::size_t code = 0; code < row.size(); ++code) texels.push_back(row[code] ? Rgba{255} : Rgba{});
    const Shared shown{scene::Texels{.size = scene::keyboard_size, .values = std::move(texels)}};
    for (Entry& entry : entries_) {
        if (!entry.desc.keyboard) continue;
        entry.desc.texels = shown;
        entry.alone = {};
    }
}

void Textures::want_layer(scene::Index texture) {
    const Entry& entry = entries_[texture];
    auto& wanted = pools_[entry.layer->pool].wanted[static_cast<std::size_t>(entry.layer->layer)];
    if (!wanted) wanted = entry.desc.image;
}

GLuint Textures::pool(std::size_t index) {
    Pool& pool = pools_[index];
    const auto [width, height] = pool.size;
    if (!pool.texture) {
        pool.texture = new_texture(GL_TEXTURE_2D_ARRAY, pool.sampling);
        pool.held.resize(pool.wanted.size());
        glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, width, height, static_cast<GLsizei>(pool.held.size()), 0,
                     GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    }
    bool changed = false;
    for (std::size_t layer = 0; layer < pool.held.size(); ++layer) {
        if (!pool.wanted[layer] || pool.wanted[layer].get() == pool.held[layer].get()) continue;
        pool.held[layer] = pool.wanted[layer];
        glBindTexture(GL_TEXTURE_2D_ARRAY, pool.texture.name());
        glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, static_cast<GLint>(layer), width, height, 1, GL_RGBA,
                        GL_UNSIGNED_BYTE, bottom_up(*pool.held[layer]).data());
        changed = true;
    }
    if (changed && pool.sampling.mipmap) glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
    return pool.texture.name();
}

}  // namespace limn::gpu
