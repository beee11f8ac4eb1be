#include <fmt/core.h>

#include <algorithm>

#include "scene/entity_draft.hpp"
#include "scene/read_model.hpp"

namespace limn::scene {
namespace {

template <void (*read)(EntityDraft&, Entry)>
constexpr Field<EntityDraft> component(std::string_view name) {
    return {name, Form::object, [](EntityDraft& draft, Entry entry) {
                if (!entry.children().empty()) return read(draft, entry);
                entry.report().error("empty-component", entry.key().span(),
                                     fmt::format("this {} is empty", entry.key().text()),
                                     "put its entries under it, one level deeper, or remove it");
            }};
}

void read_transform_component(EntityDraft& draft, Entry entry) { draft.entity().transform = read_transform(entry); }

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

struct SceneDraft {
    std::optional<Word> id;
};

constexpr Field<SceneDraft> scene_fields[] = {id_field<SceneDraft>(), child_field<SceneDraft>};

void read_entities(Reading& reading, Entry object, SceneDesc& scene, std::vector<Span>& logic_places) {
    struct Level {
        Entry next;
        Entry end;
        Index parent;
        Index shader = none;
    };
    std::vector<Level> open{{object.children().begin(), object.children().end(), none}};
    Ids ids;
    while (!open.empty()) {
        Level& level = open.back();
        if (level.next == level.end) {
            if (level.parent != none) scene.entities[level.parent].end = next_index(scene.entities);
            open.pop_back();
            continue;
        }
        const Entry entry = *level.next;
        ++level.next;
        if (entry.broken() || entry.key().text() != "entity") continue;

        EntityDraft draft{reading, scene, logic_places, next_index(scene.entities)};
        draft.parent_shader = level.shader;
        scene.entities.push_back(
            {.parent = level.parent, .tint = level.parent == none ? none : scene.entities[level.parent].tint});
        read_fields(entry, entity_fields, draft);
        dress_model(reading.project, scene);
        if (draft.id) ids.declare(draft.id->text(), *draft.id, {"entity", draft.index});
        if (draft.id || !draft.name.empty())
            scene.labels.push_back({draft.index, std::string{draft.id ? draft.id->text() : ""}, std::move(draft.name)});
        open.push_back({entry.children().begin(), entry.children().end(), draft.index, draft.shader()});
    }
}

}  // namespace

void read_scene(Reading& reading, Entry entry) {
    SceneDraft draft;
    read_fields(entry, scene_fields, draft);
    if (draft.id)
        reading.scenes.declare(draft.id->text(), *draft.id, {"scene", next_index(reading.project.scenes)});
    else
        reading.scenes.expect_gaps();

    SceneDesc& scene = reading.project.scenes.emplace_back();
    scene.id = draft.id ? draft.id->text() : "";
    constexpr std::size_t usual_lines = 6;
    scene.entities.reserve(entry.children().line_count() / usual_lines);
    read_entities(reading, entry, scene, reading.places.logics.emplace_back());
}

}  // namespace limn::scene
