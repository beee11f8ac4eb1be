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

    [[nodiscard]] EntityDesc& entity() const { return scene.entities[index]; }
};

void read_logic_component(EntityDraft& draft, Entry entry);
void read_texture_component(EntityDraft& draft, Entry entry);
void read_shader_component(EntityDraft& draft, Entry entry);
void read_mesh_component(EntityDraft& draft, Entry entry);

}  // namespace limn::scene
