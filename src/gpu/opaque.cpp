#include <algorithm>
#include <unordered_set>

#include "gpu/plan.hpp"

namespace limn::gpu {
namespace {

bool is_solid(const Shared<Image>& image) {
    return image && std::ranges::all_of(image->pixels, [](Rgba pixel) { return pixel.a == 255; });
}

bool is_solid(const scene::Mesh& mesh, const VertexInput& input) {
    const auto [offset, count] = input.columns_in(mesh.layout);
    for (std::size_t at = offset + 3; count == 4 && at < mesh.vertices.size(); at += mesh.layout.width)
        if (mesh.vertices[at] != 1) return false;
    return true;
}

/// Tests each different key of the draws once.
template <class Key, class Test>
bool holds_for_all(const Run& run, Key key, Test test) {
    std::unordered_set<scene::Index> passed;
    return std::ranges::all_of(
        run.draws, [&](const scene::Draw& draw) { return !passed.insert(key(draw)).second || test(key(draw)); });
}

}  // namespace

bool is_opaque(const Planning& planning, const Run& run) {
    const auto& opacity = run.material->opacity();
    if (!opacity) return false;
    const auto solid_textures = [&](const std::string& name) {
        const auto* sampler = find_named(run.material->samplers(), name);
        const auto unit = sampler ? unit_of(planning.frame, run, *sampler) : std::nullopt;
        return unit &&
               holds_for_all(
                   run,
                   [&](const scene::Draw& draw) { return planning.scene.draws.texture_sets[draw.textures][*unit]; },
                   [&](scene::Index texture) {
                       return texture == scene::none || is_solid(planning.textures.desc(texture).image);
                   });
    };
    const auto solid_vertices = [&](const std::string& name) {
        const auto* input = find_named(run.material->inputs(), name);
        return input && holds_for_all(
                            run, [](const scene::Draw& draw) { return draw.mesh; },
                            [&](scene::Index mesh) { return is_solid(*planning.frame.meshes[mesh], *input); });
    };
    return std::ranges::all_of(opacity->samplers, solid_textures) &&
           std::ranges::all_of(opacity->inputs, solid_vertices);
}

}  // namespace limn::gpu
