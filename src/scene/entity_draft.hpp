#pragma once

#include "scene/reading.hpp"

namespace limn::scene {

/// The entity being read.
struct EntityDraft {
    Reading& reading;
    SceneDesc& scene;
    std::vector<Span>& logic_places;
    Index index = 0;
    std::optional<Word> id;
    std::string name;
    bool owns_tint = false;
    Index parent_shader = none;
    std::optional<Entry> shader_line;
    std::vector<Entry> value_lines;

    [[nodiscard]] EntityDesc& entity() const { return scene.entities[index]; }
    [[nodiscard]] Index shader() const { return entity().shader == inherited ? parent_shader : entity().shader; }
    void add_figure(decltype(FigureDesc::content) content) const {
        scene.figures.push_back({index, std::move(content)});
    }
};

/// A sprite of an atlas, or with no name its first; or all of a texture.
[[nodiscard]] std::optional<SpriteRef> read_sprite(Reading& reading, Word id, std::optional<Words> name);

}  // namespace limn::scene
