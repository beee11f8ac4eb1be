#include <fmt/core.h>

#include <set>

#include "scene/reading.hpp"

namespace limn::scene {
namespace {

std::string called(const MeshDesc& mesh) {
    return mesh.id.empty() ? "a mesh with no id" : fmt::format("mesh '{}'", mesh.id);
}

void check_attributes(const Project& project, const Places& places, const Draw& draw, Report& report) {
    if (draw.mesh == none || draw.shader == none) return;
    const MeshDesc& desc = project.meshes[draw.mesh];
    if (desc.mesh->vertices.empty()) return;
    const auto& attributes = project.shaders[draw.shader].attributes;
    const Places::Shader& written = places.shaders[draw.shader];
    const Layout& layout = desc.mesh->layout;

    std::uint32_t standard = layout.position.count + layout.normal.count + layout.color.count;
    for (const Columns pair : layout.coordinates) standard += pair.count;
    if (attributes.empty() && standard < layout.width)
        report.warning(
            "unnamed-attributes", written.id,
            fmt::format("this shader names no attributes, so it cannot read the custom columns of {}", called(desc)),
            "add lines such as attribute NAME = OFFSET COUNT");
    for (std::size_t i = 0; i < attributes.size(); ++i)
        if (const auto& [name, columns] = attributes[i]; columns.offset + columns.count > layout.width)
            report.warning("attribute-range", written.attributes[i],
                           fmt::format("attribute '{}' reads past the end of a vertex: {} has {} columns", name,
                                       called(desc), layout.width),
                           "offsets count columns from 0; what is missing reads as 0 0 0 1");
}

/// OpenGL skips a draw whose primitive is not the one that the geometry stage takes.
void check_primitive(const Project& project, const Places& places, const Draw& draw, Report& report) {
    constexpr Keyword<Primitive> lists[] = {
        {"points", Primitive::points}, {"lines", Primitive::lines}, {"triangles", Primitive::triangles}};
    if (draw.shader == none) return;
    const auto& [named_at, takes, tessellated] = places.shaders[draw.shader].geometry;
    const MeshDesc* desc = draw.mesh == none ? nullptr : &project.meshes[draw.mesh];
    if (takes.empty() || (desc && desc->mesh->drawn_count() == 0)) return;
    const auto given =
        tessellated.value_or(name_of(lists, desc ? list_primitive(desc->mesh->primitive) : Primitive::triangles));
    if (given.empty() || given == takes) return;
    const std::string giver = tessellated ? "the tessellation stage" : desc ? called(*desc) : "a 2D figure";
    report.error("geometry-input", named_at,
                 fmt::format("this geometry stage takes {}, but {} gives it {}", takes, giver, given),
                 fmt::format("declare layout({}) in; there{}", given,
                             find_named(lists, takes) ? fmt::format(", or draw {}", takes) : ""));
}

}  // namespace

void check_draws(const Project& project, const Places& places, Report& report) {
    for (const SceneDesc& scene : project.scenes)
        for (const Draw& draw : scene.draws.list) check_attributes(project, places, draw, report);

    std::set<Index> drawn;
    for (const PassDesc& pass : project.passes)
        if (pass.scene != none && drawn.insert(pass.scene).second)
            for (const Draw& draw : project.scenes[pass.scene].draws.list)
                check_primitive(project, places, draw, report);
}

}  // namespace limn::scene
