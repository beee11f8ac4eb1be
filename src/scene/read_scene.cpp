#include "scene/components.hpp"

namespace limn::scene {
namespace {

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
