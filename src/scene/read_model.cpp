#include "scene/read_model.hpp"

#include <fmt/core.h>

#include "core/files.hpp"
#include "scene/limits.hpp"
#include "scene/model.hpp"

namespace limn::scene {
namespace {

Model model_in(Reading& reading, Words name) {
    const auto file = reading.path(name);
    const auto extension = extension_of(file);
    if (extension == ".obj") return read_obj(file, name.span(), reading.loader);
    if (extension == ".gltf" || extension == ".glb") return read_gltf(file, name.span(), reading.loader);
    reading.report.error("unknown-format", name.span(), "limn does not know this kind of model",
                         "export it as .obj, .gltf or .glb");
    return {};
}

Model model_named(Entry entry) {
    constexpr Keyword<ModelPart (*)()> shapes[] = {{"quad", quad_part}, {"cube", cube_part}, {"sphere", sphere_part}};
    const auto make = keyword(entry, shapes);
    return make ? Model{(*make)()} : Model{};
}

Index texture_for(Reading& reading, const ModelPart& part) {
    auto& textures = reading.project.textures;
    if (!part.image && reading.white_texture != none) return reading.white_texture;
    const Index index = next_index(textures);
    if (!part.image) reading.white_texture = index;
    textures.push_back({.id = fmt::format("model picture {}", index),
                        .image = part.image ? part.image : Shared{Image{{1, 1}, {255, 255, 255}}},
                        .sampling = part.sampling});
    return index;
}

bool inherits_picture(const SceneDesc& scene, Index entity) {
    while (entity != none && scene.entities[entity].textures[0] == inherited) entity = scene.entities[entity].parent;
    return entity != none;
}

}  // namespace

bool afford_mesh(Reading& reading, Span place, std::size_t values) {
    reading.mesh_values += values;
    if (reading.mesh_values <= limits::mesh_values) return true;
    reading.report.error("limit", place,
                         fmt::format("the meshes pass the limit of {} numbers in all", limits::mesh_values),
                         "use fewer vertices, or one mesh for many entities");
    return false;
}

void read_model(Reading& reading, const ModelKeys& keys) {
    const Entry source = keys.file ? *keys.file : *keys.shape;
    const Span place = source.value().span();
    Model model;
    if (afford_mesh(reading, place, 0)) model = keys.file ? model_in(reading, source.value()) : model_named(source);
    if (const auto size = keys.fit ? number(*keys.fit) : std::nullopt) {
        fit_model(model, *size);
        if (*size <= 0)
            reading.report.error("out-of-range", keys.fit->value().span(), "a model cannot fit in no room",
                                 "give the length of its longest side, such as 2");
    }
    if (model.size() > limits::model_parts) {
        reading.report.error("limit", place,
                             fmt::format("this model passes the limit of {} pictures", limits::model_parts),
                             "bake them into fewer");
        model.clear();
    }

    auto& meshes = reading.project.meshes;
    if (model.empty()) meshes.push_back({.mesh = Shared{Mesh{}}});
    for (const ModelPart& part : model) {
        Mesh mesh = mesh_of(part);
        afford_mesh(reading, place, mesh.vertices.size() + mesh.indices.size());
        meshes.push_back({.mesh = Shared{std::move(mesh)},
                          .texture = texture_for(reading, part),
                          .has_picture = static_cast<bool>(part.image),
                          .parts = &part == model.data() ? next_index(model) : 1});
    }
}

void dress_model(const Project& project, SceneDesc& scene) {
    const Index owner = next_index(scene.entities) - 1;
    const EntityDesc entity = scene.entities[owner];
    if (entity.mesh == none || project.meshes[entity.mesh].texture == none) return;
    const auto picture_of = [&](Index mesh) {
        const MeshDesc& part = project.meshes[mesh];
        if (entity.textures[0] != inherited) return entity.textures[0];
        return !part.has_picture && inherits_picture(scene, owner) ? inherited : part.texture;
    };
    const Index parts = project.meshes[entity.mesh].parts;
    scene.entities[owner].mesh = none;
    for (Index mesh = entity.mesh; mesh < entity.mesh + parts; ++mesh) {
        EntityDesc child{.parent = owner, .end = next_index(scene.entities) + 1, .mesh = mesh, .tint = entity.tint};
        child.textures[0] = picture_of(mesh);
        scene.entities.push_back(child);
    }
}

}  // namespace limn::scene
