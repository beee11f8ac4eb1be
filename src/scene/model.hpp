#pragma once

#include <filesystem>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <span>
#include <vector>

#include "core/loader.hpp"
#include "scene/project.hpp"

/// Geometry that is not written out in the scene file.
namespace limn::scene {

struct ModelVertex {
    glm::vec3 position{0};
    glm::vec3 normal{0};  ///< Zero where the file gives none.
    glm::vec2 coordinates{0};
    glm::vec4 color{1};
};

/// What one draw can show: a list of points, lines or triangles with one picture.
struct ModelPart {
    Primitive primitive = Primitive::triangles;
    std::vector<ModelVertex> vertices;
    std::vector<std::uint32_t> indices;
    Shared<Image> image;
    Sampling sampling{.mipmap = true};
};

using Model = std::vector<ModelPart>;

/// Each gives an empty model after a report.
[[nodiscard]] Model read_obj(const std::filesystem::path& file, Span named_at, Loader& loader);
[[nodiscard]] Model read_gltf(const std::filesystem::path& file, Span named_at, Loader& loader);

/// Each reaches from -1 to 1.
[[nodiscard]] ModelPart quad_part();
[[nodiscard]] ModelPart cube_part();
[[nodiscard]] ModelPart sphere_part();

/// Positions in the polygon, three for each triangle. It may be concave.
[[nodiscard]] std::vector<std::size_t> triangles_of(std::span<const glm::dvec3> polygon);
/// Gives normals to the corners that lack them. Triangles that meet at less than `crease` radians are smoothed.
void make_normals(ModelPart& part, float crease);
/// Centres the model on the origin, and scales its longest side to `size`.
void fit_model(Model& model, float size);
[[nodiscard]] Mesh mesh_of(const ModelPart& part);

}  // namespace limn::scene
