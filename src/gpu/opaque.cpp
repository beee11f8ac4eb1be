#include <algorithm>

#include "gpu/plan.hpp"

namespace limn::gpu {
namespace {

template <class Test>
bool remembered(Planning& planning, const void* owner, std::uint32_t column, Test test) {
    const auto [known, is_new] = planning.solid.try_emplace({owner, column});
    if (is_new) known->second = test();
    return known->second;
}

bool is_solid(Planning& planning, const Shared<Image>& image) {
    return image && remembered(planning, image.get(), 0, [&] {
               return std::ranges::all_of(image->pixels, [](Rgba pixel) { return pixel.a == 255; });
           });
}

bool is_solid(Planning& planning, const scene::Mesh& mesh, scene::Columns color) {
    return color.count < 4 || remembered(planning, &mesh, color.offset, [&] {
               for (std::size_t at = color.offset + 3; at < mesh.vertices.size(); at += mesh.layout.width)
                   if (mesh.vertices[at] != 1) return false;
               return true;
           });
}

}  // namespace

bool is_opaque(Planning& planning, const Run& run) {
    const auto& opacity = run.material->opacity();
    if (!opacity) return false;
    const auto solid_textures = [&](const std::string& name) {
        const auto* sampler = find_named(run.material->samplers(), name);
        const auto unit = sampler ? unit_of(planning.frame, run, *sampler) : std::nullopt;
        return unit && std::ranges::all_of(run.draws, [&](const scene::Draw& draw) {
                   const scene::Index texture = planning.scene.draws.texture_sets[draw.textures][*unit];
                   return texture == scene::none || is_solid(planning, planning.textures.desc(texture).image);
               });
    };
    const auto solid_vertices = [&](const std::string& name) {
        const auto* input = find_named(run.material->inputs(), name);
        return input && std::ranges::all_of(run.draws, [&](const scene::Draw& draw) {
                   const scene::Mesh& mesh = *planning.frame.meshes[draw.mesh];
                   return is_solid(planning, mesh, input->columns_in(mesh.layout));
               });
    };
    return std::ranges::all_of(opacity->samplers, solid_textures) &&
           std::ranges::all_of(opacity->inputs, solid_vertices);
}

}  // namespace limn::gpu
