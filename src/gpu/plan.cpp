#include "gpu/plan.hpp"

#include <algorithm>
#include <map>
#include <tuple>

namespace limn::gpu {
namespace {

/// Beside the vertices of a larger mesh, its draw call costs little.
constexpr std::size_t most_merged_vertices = 600;

/// Removes from `draws` the longest start whose draws all have the first one's `key`, and returns it.
template <class Key>
std::span<const scene::Draw> take_alike(std::span<const scene::Draw>& draws, Key key) {
    const auto first = key(draws[0]);
    const auto end = std::ranges::find_if(draws, [&](const scene::Draw& draw) { return key(draw) != first; });
    const auto taken = draws.first(static_cast<std::size_t>(end - draws.begin()));
    draws = draws.subspan(taken.size());
    return taken;
}

class Planner {
public:
    explicit Planner(Planning& planning) : planning_{planning} {}

    Plan make() {
        for (std::span draws = planning_.scene.draws.list; !draws.empty();)
            add_run(take_alike(draws, [&](const scene::Draw& draw) {
                return std::tuple{draw.shader, draw.figures, !planning_.premultiplied && draw.tint != scene::none};
            }));
        return std::move(plan_);
    }

private:
    void add_run(std::span<const scene::Draw> draws) {
        Run run{.shader = draws[0].shader, .unbound = planning_.textures.black()};
        const scene::Index figures = draws[0].figures;
        if (figures != scene::none && run.shader == scene::none) return plan_.steps.push_back({run, Sheets{figures}});

        // Fixed function reads every unit that any of the draws binds, and white where one does not.
        glsl::UnitMask textured{figures == scene::none ? 0U : 1U};
        if (planning_.materials.is_fixed(run.shader)) {
            run.unbound = planning_.textures.white();
            for (const scene::Draw& draw : draws)
                for (std::size_t unit = 0; unit < glsl::texture_units; ++unit)
                    if (planning_.scene.draws.texture_sets[draw.textures][unit] != scene::none) textured.set(unit);
        }
        run.material = planning_.materials.find(
            run.shader, {textured, std::ranges::count(draws, scene::none, &scene::Draw::tint) < std::ssize(draws)});
        if (!run.material) return;
        for (const auto& sampler : run.material->samplers())
            if (const auto unit = unit_of(planning_.frame, run, sampler)) run.units.set(*unit);

        run.draws = draws;
        run.opaque = figures == scene::none && is_opaque(planning_, run);
        if (figures != scene::none) return plan_.steps.push_back({run, Sheets{figures}});

        while (!draws.empty()) {
            run.draws = take_alike(draws, [&](const scene::Draw& draw) { return merged_as(draw); });
            const bool worthwhile = planning_.batch && run.draws.size() >= fewest_batched && merged_as(run.draws[0]);
            if (auto batch = worthwhile ? make_batch(planning_, run) : std::nullopt)
                plan_.steps.push_back({run, std::move(*batch)});
            else
                add_singles(run);
        }
    }

    [[nodiscard]] std::optional<scene::Primitive> merged_as(const scene::Draw& draw) const {
        const scene::Mesh& mesh = *planning_.frame.meshes[draw.mesh];
        if (mesh.row_count() > most_merged_vertices) return std::nullopt;
        return list_primitive(mesh.primitive);
    }

    void add_singles(const Run& run) {
        const bool extends = !plan_.steps.empty() && plan_.steps.back().run.material == run.material &&
                             std::holds_alternative<Singles>(plan_.steps.back().how) &&
                             plan_.steps.back().run.opaque == run.opaque &&
                             plan_.steps.back().run.draws.end() == run.draws.begin();
        if (!extends) plan_.steps.push_back({run, Singles{}});
        Step& step = plan_.steps.back();
        step.run.draws = {step.run.draws.begin(), run.draws.end()};
        for (const scene::Draw& draw : run.draws) {
            const Geometry*& geometry = known_[{run.material, draw.mesh}];
            if (!geometry)
                geometry = &plan_.geometry.emplace_back(
                    planning_.meshes.geometry(planning_.frame.meshes[draw.mesh], *run.material));
            std::get<Singles>(step.how).geometry.push_back(geometry);
        }
    }

    Planning& planning_;
    Plan plan_;
    std::map<std::pair<const Material*, scene::Index>, const Geometry*> known_;
};

}  // namespace

Plan make_plan(Planning& planning) { return Planner{planning}.make(); }

std::optional<std::size_t> unit_of(const stage::Frame& frame, const Run& run, const Material::Sampler& sampler) {
    const double unit = sampler.uniform ? value_of(frame, run, *sampler.uniform)[0] : sampler.initial_unit;
    return unit >= 0 && unit < glsl::texture_units ? std::optional{static_cast<std::size_t>(unit)} : std::nullopt;
}

}  // namespace limn::gpu
