#pragma once

#include "scene/entity_draft.hpp"

/// The keys of an entity. A component is a reader and a row.
namespace limn::scene {

void read_transform_component(EntityDraft& draft, Entry entry);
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

/// False, with a report, for an empty component.
bool has_entries(Entry component);

template <void (*read)(EntityDraft&, Entry)>
constexpr Field<EntityDraft> component(std::string_view name) {
    return {name, Form::object, [](EntityDraft& draft, Entry entry) {
                if (has_entries(entry)) read(draft, entry);
            }};
}

/// Child entities are walked by `read_entities`, which needs no recursion.
template <class T>
constexpr Field<T> child_field{"entity", Form::object, [](T&, Entry) {}, Occurs::repeated};

constexpr Field<EntityDraft> entity_fields[] = {
    child_field<EntityDraft>,
    component<read_transform_component>("transform-component"),
    component<read_mesh_component>("mesh-component"),
    component<read_texture_component>("texture-component"),
    component<read_shader_component>("shader-component"),
    component<read_logic_component>("logic-component"),
    component<read_color_component>("color-component"),
    component<read_layer_component>("layer-component"),
    component<read_sprite_component>("sprite-component"),
    component<read_text_component>("text-component"),
    component<read_shape_component>("shape-component"),
    component<read_world_component>("world-component"),
    id_field<EntityDraft>(Occurs::optional),
    {"name", Form::value, [](EntityDraft& d, Entry e) { d.name = joined(e.value()); }},
    {"active", Form::value, [](EntityDraft& d, Entry e) { assign(d.entity().active, boolean(e)); }},
};

}  // namespace limn::scene
