#include "scene/draws.hpp"

#include <algorithm>
#include <map>
#include <span>

#include "scene/by_entity.hpp"

namespace limn::scene {
namespace {

/// Walks a scene's entities, handing down what they inherit.
class Lister {
public:
    Lister(const Project& project, const SceneDesc& scene) : project_{project}, scene_{scene} {
        index_of(texture_set(none));
    }

    Draws list() {
        std::vector<Draw> states(scene_.entities.size());
        Index figure = 0;
        for (Index i = 0; i < scene_.entities.size();) {
            const EntityDesc& entity = scene_.entities[i];
            if (!entity.active) {
                i = entity.end;
                continue;
            }
            states[i] = state_of(i, entity.parent == none ? Draw{} : states[entity.parent]);
            if (entity.mesh != none) add_mesh(states[i], entity);
            for (; figure < scene_.figures.size() && scene_.figures[figure].entity <= i; ++figure)
                if (scene_.figures[figure].entity == i) add_figure(states[i], figure);
            ++i;
        }
        return std::move(draws_);
    }

private:
    /// `state` is its parent's.
    Draw state_of(Index index, Draw state) {
        const EntityDesc& entity = scene_.entities[index];
        state.entity = index;
        state.tint = entity.tint;
        if (entity.shader != inherited) {
            state.shader = entity.shader;
            state.first_value = state.value_count = 0;
        }
        if (const auto own = parts_of(scene_.values, index); !own.empty()) add_values(state, own);
        if (entity.textures != texture_set(inherited)) {
            TextureSet set = draws_.texture_sets[state.textures];
            for (std::size_t unit = 0; unit < set.size(); ++unit)
                if (entity.textures[unit] != inherited) set[unit] = entity.textures[unit];
            state.textures = index_of(set);
        }
        return state;
    }

    /// Lists the entity's own values after those that it inherits and does not replace.
    void add_values(Draw& state, std::span<const EntityValue> own) {
        auto& values = draws_.values;
        const auto first = static_cast<Index>(values.size());
        for (Index i = state.first_value; i < state.first_value + state.value_count; ++i)
            if (const EntityValue kept = values[i]; std::ranges::count(own, kept.uniform, &EntityValue::uniform) == 0)
                values.push_back(kept);
        values.insert(values.end(), own.begin(), own.end());
        state.first_value = first;
        state.value_count = static_cast<Index>(values.size()) - first;
    }

    /// On unit 0 comes first the entity's own texture, then a model's picture, then what is inherited, then white.
    void add_mesh(const Draw& state, const EntityDesc& entity) {
        for (Index mesh = entity.mesh; mesh < entity.mesh + project_.meshes[entity.mesh].parts; ++mesh) {
            Draw& draw = draws_.list.emplace_back(state);
            draw.mesh = mesh;
            const MeshDesc& part = project_.meshes[mesh];
            if (part.texture == none || entity.textures[0] != inherited) continue;
            TextureSet set = draws_.texture_sets[state.textures];
            if (part.has_picture || set[0] == none) set[0] = part.texture;
            draw.textures = index_of(set);
        }
    }

    void add_figure(Draw state, Index figure) {
        if (state.shader == none) state.textures = 0;
        const Draw* last = draws_.list.empty() ? nullptr : &draws_.list.back();
        if (!last || last->figures == none || last->shader != state.shader || last->textures != state.textures ||
            last->first_value != state.first_value || last->value_count != state.value_count) {
            state.tint = none;
            state.figures = static_cast<Index>(draws_.figure_runs.size());
            draws_.list.push_back(state);
            draws_.figure_runs.push_back({state.shader});
        }
        draws_.figure_runs.back().figures.push_back(figure);
    }

    Index index_of(const TextureSet& set) {
        const auto [found, is_new] = known_sets_.try_emplace(set, static_cast<Index>(known_sets_.size()));
        if (is_new) draws_.texture_sets.push_back(set);
        return found->second;
    }

    const Project& project_;
    const SceneDesc& scene_;
    Draws draws_;
    std::map<TextureSet, Index> known_sets_;
};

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
               std::ranges::any_of(project_.scenes[pass.scene].draws.texture_sets, any_stale);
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

Draws draws_of(const Project& project, const SceneDesc& scene) { return Lister{project, scene}.list(); }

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
