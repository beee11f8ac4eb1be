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

std::vector<MeshDesc> load_parts(Reading& reading, const ModelKeys& keys, Span place) {
    Model model = keys.file ? model_in(reading, keys.file->value()) : model_named(*keys.shape);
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
        return {};
    }
    std::vector<MeshDesc> parts;
    for (const ModelPart& part : model) {
        Mesh mesh = mesh_of(part);
        mesh.normal_length = keys.normal_length;
        parts.push_back({.mesh = Shared{std::move(mesh)},
                         .texture = texture_for(reading, part),
                         .has_picture = static_cast<bool>(part.image),
                         .parts = parts.empty() ? next_index(model) : 1});
    }
    return parts;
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

void read_model(Reading& reading, Entry object, const ModelKeys& keys) {
    const Span place = (keys.file ? keys.file : keys.shape)->value().span();
    std::vector<MeshDesc> parts;
    if (afford_mesh(reading, place, 0))
        parts = reading.models.get(recipe_of(object, {"id"}), reading.report,
                                   [&] { return load_parts(reading, keys, place); });
    if (parts.empty()) parts.push_back({.mesh = Shared{Mesh{}}});
    for (const MeshDesc& part : parts) {
        // A shared one counts for each of its ids, since a reload compares each.
        afford_mesh(reading, place, part.mesh->vertices.size() + part.mesh->indices.size());
        reading.project.meshes.push_back(part);
    }
}

}  // namespace limn::scene
