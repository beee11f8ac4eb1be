#include "scene/draws.hpp"

#include <algorithm>
#include <map>

namespace limn::scene {

namespace {

void add_figure(Draws& draws, Draw state, Index figure) {
    if (state.shader == none) state.textures = 0;
    const Draw* last = draws.list.empty() ? nullptr : &draws.list.back();
    if (!last || last->figures == none || last->shader != state.shader || last->textures != state.textures) {
        draws.list.push_back(
            {state.entity, none, state.shader, state.textures, none, static_cast<Index>(draws.figure_runs.size())});
        draws.figure_runs.push_back({state.shader});
    }
    draws.figure_runs.back().figures.push_back(figure);
}

}  // namespace

Draws draws_of(const SceneDesc& scene) {
    Draws draws{.texture_sets = {texture_set(none)}};
    std::map<TextureSet, Index> known{{texture_set(none), 0}};
    std::vector<Draw> states(scene.entities.size());
    Index figure = 0;
    for (Index i = 0; i < scene.entities.size();) {
        const EntityDesc& entity = scene.entities[i];
        if (!entity.active) {
            i = entity.end;
            continue;
        }
        Draw state = entity.parent == none ? Draw{} : states[entity.parent];
        state.entity = i;
        state.mesh = entity.mesh;
        state.tint = entity.tint;
        if (entity.shader != inherited) state.shader = entity.shader;
        if (entity.textures != texture_set(inherited)) {
            TextureSet set = draws.texture_sets[state.textures];
            for (std::size_t unit = 0; unit < set.size(); ++unit)
                if (entity.textures[unit] != inherited) set[unit] = entity.textures[unit];
            const auto [found, is_new] = known.try_emplace(set, static_cast<Index>(known.size()));
            if (is_new) draws.texture_sets.push_back(set);
            state.textures = found->second;
        }
        if (state.mesh != none) draws.list.push_back(state);
        for (; figure < scene.figures.size() && scene.figures[figure].entity <= i; ++figure)
            if (scene.figures[figure].entity == i) add_figure(draws, state, figure);
        states[i++] = state;
    }
    return draws;
}

glsl::UnitMask units_holding(const Project& project, const TextureSet& set, Index framebuffer) {
    glsl::UnitMask units;
    for (std::size_t unit = 0; unit < set.size() && framebuffer != none; ++unit)
        units[unit] = set[unit] != none && project.textures[set[unit]].framebuffer == framebuffer;
    return units;
}

bool has_feedback(const Project& project) {
    if (project.framebuffers.empty()) return false;
    std::vector<bool> stale(project.framebuffers.size());
    for (const PassDesc& pass : project.passes)
        if (pass.framebuffer != none) stale[pass.framebuffer] = true;
    for (const PassDesc& pass : project.passes) {
        const Draws draws = draws_of(project.scenes[pass.scene]);
        for (const TextureSet& set : draws.texture_sets)
            for (const Index texture : set)
                if (const Index read = texture == none ? none : project.textures[texture].framebuffer;
                    read != none && stale[read])
                    return true;
        if (pass.framebuffer == none) continue;
        if (!pass.clear && stale[pass.framebuffer]) return true;
        stale[pass.framebuffer] = false;
    }
    return false;
}

}  // namespace limn::scene
