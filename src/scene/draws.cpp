#include "scene/draws.hpp"

#include <algorithm>
#include <map>
#include <span>

namespace limn::scene {

namespace {

void add_figure(Draws& draws, Draw state, Index figure) {
    if (state.shader == none) state.textures = 0;
    const Draw* last = draws.list.empty() ? nullptr : &draws.list.back();
    if (!last || last->figures == none || last->shader != state.shader || last->textures != state.textures ||
        last->first_value != state.first_value || last->value_count != state.value_count) {
        state.mesh = state.tint = none;
        state.figures = static_cast<Index>(draws.figure_runs.size());
        draws.list.push_back(state);
        draws.figure_runs.push_back({state.shader});
    }
    draws.figure_runs.back().figures.push_back(figure);
}

/// Lists the entity's own values after those that it inherits and does not replace.
void add_values(Draws& draws, Draw& state, std::span<const EntityValue> own) {
    const auto first = static_cast<Index>(draws.values.size());
    for (Index i = state.first_value; i < state.first_value + state.value_count; ++i)
        if (const EntityValue kept = draws.values[i]; std::ranges::count(own, kept.uniform, &EntityValue::uniform) == 0)
            draws.values.push_back(kept);
    draws.values.insert(draws.values.end(), own.begin(), own.end());
    state.first_value = first;
    state.value_count = static_cast<Index>(draws.values.size()) - first;
}

/// The pictures of framebuffers that this frame has yet to replace.
class Leftovers {
public:
    explicit Leftovers(const Project& project) : project_{project} {
        for (const FramebufferDesc& framebuffer : project.framebuffers)
            stale_.push_back({.color = framebuffer.resize != Resize::clear});
        for (const PassDesc& pass : project.passes) {
            for (const Slot& image : pass.images) stale_[image.resource].color = true;
            if (pass.framebuffer == none) continue;
            stale_[pass.framebuffer].color = true;
            stale_[pass.framebuffer].depth |= pass.depth_test;
        }
    }

    [[nodiscard]] bool seen_by(const PassDesc& pass) const {
        const auto is_stale = [&](Index texture) { return holds_one(texture); };
        const auto any_stale = [&](const TextureSet& set) { return std::ranges::any_of(set, is_stale); };
        return (pass.framebuffer != none && !pass.clear && !pass.overwrites && stale_[pass.framebuffer].color) ||
               std::ranges::any_of(pass.images, [&](const Slot& image) { return stale_[image.resource].color; }) ||
               std::ranges::any_of(pass.textures, is_stale, &TextureBinding::texture) ||
               std::ranges::any_of(draws_of(project_.scenes[pass.scene]).texture_sets, any_stale);
    }

    void replace(const PassDesc& pass) {
        if (pass.framebuffer == none) return;
        stale_[pass.framebuffer].color = false;
        stale_[pass.framebuffer].depth &= !pass.depth_test;
    }

private:
    struct Stale {
        bool color = false;
        bool depth = false;
    };

    [[nodiscard]] bool holds_one(Index texture) const {
        if (texture == none || project_.textures[texture].framebuffer == none) return false;
        const Stale& stale = stale_[project_.textures[texture].framebuffer];
        return project_.textures[texture].attachment == depth_attachment ? stale.depth : stale.color;
    }

    const Project& project_;
    std::vector<Stale> stale_;
};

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
        if (entity.shader != inherited) {
            state.shader = entity.shader;
            state.first_value = state.value_count = 0;
        }
        const auto own = std::ranges::lower_bound(scene.values, i, {}, &EntityValue::entity);
        if (own != scene.values.end() && own->entity == i)
            add_values(draws, state, {own, std::ranges::upper_bound(scene.values, i, {}, &EntityValue::entity)});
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

bool binds_own_target(const Project& project, const PassDesc& pass) {
    return pass.framebuffer != none && std::ranges::any_of(pass.textures, [&](const TextureBinding& binding) {
               return project.textures[binding.texture].framebuffer == pass.framebuffer;
           });
}

bool has_feedback(const Project& project) {
    if (std::ranges::any_of(project.passes, [](const PassDesc& pass) { return !pass.buffers.empty(); })) return true;
    if (project.framebuffers.empty()) return false;
    Leftovers leftovers{project};
    for (const PassDesc& pass : project.passes) {
        if (leftovers.seen_by(pass)) return true;
        leftovers.replace(pass);
    }
    return false;
}

}  // namespace limn::scene
