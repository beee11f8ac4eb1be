#include <fmt/core.h>

#include <algorithm>

#include "scene/draws.hpp"
#include "scene/reading.hpp"

namespace limn::scene {
namespace {

void check_attributes(const Project& project, const Places& places, const Draw& draw, Report& report) {
    if (draw.mesh == none) return;
    const std::string& id = project.meshes[draw.mesh].id;
    const auto& mesh = project.meshes[draw.mesh].mesh;
    if (draw.shader == none || mesh->vertices.empty()) return;
    const auto& attributes = project.shaders[draw.shader].attributes;
    const Places::Shader& written = places.shaders[draw.shader];
    const auto named = [&] { return id.empty() ? "an inline mesh" : fmt::format("mesh '{}'", id); };
    const Layout& layout = mesh->layout;

    std::uint32_t standard = layout.position.count + layout.normal.count + layout.color.count;
    for (const Columns pair : layout.coordinates) standard += pair.count;
    if (attributes.empty() && standard < layout.width)
        report.warning(
            "unnamed-attributes", written.id,
            fmt::format("this shader names no attributes, so it cannot read the custom columns of {}", named()),
            "add lines such as attribute NAME = OFFSET COUNT");
    for (std::size_t i = 0; i < attributes.size(); ++i)
        if (const auto& [name, columns] = attributes[i]; columns.offset + columns.count > layout.width)
            report.warning("attribute-range", written.attributes[i],
                           fmt::format("attribute '{}' reads past the end of a vertex: {} has {} columns", name,
                                       named(), layout.width),
                           "offsets count columns from 0; what is missing reads as 0 0 0 1");
}

bool samples_target(const Project& project, const Places& places, const PassDesc& pass, const Draws& draws) {
    if (pass.framebuffer == none || project.framebuffers[pass.framebuffer].feedback) return false;
    return binds_own_target(project, pass) || std::ranges::any_of(draws.list, [&](const Draw& draw) {
               const auto sampled = draw.shader == none ? ~glsl::UnitMask{} : places.shaders[draw.shader].sampled_units;
               return (sampled & units_holding(project, draws.texture_sets[draw.textures], pass.framebuffer)).any();
           });
}

}  // namespace

void check_draws(const Project& project, const Places& places, Report& report) {
    std::vector<Draws> draws;
    for (const SceneDesc& scene : project.scenes)
        for (const Draw& draw : draws.emplace_back(draws_of(scene)).list)
            check_attributes(project, places, draw, report);

    for (std::size_t i = 0; i < project.passes.size(); ++i) {
        const PassDesc& pass = project.passes[i];
        if (pass.scene != none && samples_target(project, places, pass, draws[pass.scene]))
            report.warning("samples-own-target", places.pass_targets[i],
                           fmt::format("this pass samples '{}', its own target, and so reads what was there before it",
                                       project.framebuffers[pass.framebuffer].id),
                           "to say so plainly, give the framebuffer feedback = true");
    }
}

}  // namespace limn::scene
