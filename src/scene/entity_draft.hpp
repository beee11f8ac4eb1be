#pragma once

#include "scene/reading.hpp"

namespace limn::scene {

/// The entity being read, and the readers of its components.
struct EntityDraft {
    Reading& reading;
    SceneDesc& scene;
    std::vector<Span>& logic_places;
    Index index = 0;
    std::optional<Word> id;
    std::string name;
    bool owns_tint = false;
    Index parent_shader = none;
    std::vector<Entry> value_lines;

    [[nodiscard]] EntityDesc& entity() const { return scene.entities[index]; }
    [[nodiscard]] Index shader() const { return entity().shader == inherited ? parent_shader : entity().shader; }
    void add_figure(decltype(FigureDesc::content) content) const {
        scene.figures.push_back({index, std::move(content)});
    }
};

void read_logic_component(EntityDraft& draft, Entry entry);
void read_texture_component(EntityDraft& draft, Entry entry);
void read_shader_component(EntityDraft& draft, Entry entry);
void read_mesh_component(EntityDraft& draft, Entry entry);
void read_color_component(EntityDraft& entity, Entry entry);
void read_layer_component(EntityDraft& draft, Entry entry);
void read_text_component(EntityDraft& entity, Entry entry);
void read_sprite_component(EntityDraft& entity, Entry entry);
void read_shape_component(EntityDraft& draft, Entry entry);
void read_world_component(EntityDraft& draft, Entry entry);

/// A sprite of an atlas, or with no name its first; or all of a texture.
[[nodiscard]] std::optional<SpriteRef> read_sprite(Reading& reading, Word id, std::optional<Words> name);

}  // namespace limn::scene
