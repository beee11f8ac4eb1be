#include "scene/model.hpp"

#include <algorithm>
#include <cstring>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <limits>
#include <span>
#include <tuple>

namespace limn::scene {
namespace {

/// Smoothing compares each pair of the triangles at a point, so more than this are taken in turns.
constexpr std::size_t most_smoothed = 128;

struct Corner {
    glm::vec3 position;
    std::uint32_t slot;  ///< In the list of indices.
    glm::vec3 facing;
    float angle;
};

glm::vec3 direction(glm::dvec3 vector) {
    const double length = glm::length(vector);
    return length > 0 ? glm::vec3{vector / length} : glm::vec3{0};
}

std::vector<Corner> corners_without_normals(const ModelPart& part) {
    std::vector<Corner> corners;
    for (std::uint32_t slot = 0; slot < part.indices.size(); ++slot) {
        if (part.vertices[part.indices[slot]].normal != glm::vec3{0}) continue;
        const auto at = [&](std::uint32_t step) {
            return glm::dvec3{part.vertices[part.indices[slot - slot % 3 + (slot + step) % 3]].position};
        };
        const glm::dvec3 next = at(1) - at(0);
        const glm::dvec3 last = at(2) - at(0);
        const glm::dvec3 across = glm::cross(next, last);
        corners.push_back({at(0), slot, direction(across),
                           static_cast<float>(std::atan2(glm::length(across), glm::dot(next, last)))});
    }
    std::ranges::sort(corners, {}, [](const Corner& c) {
        return std::tuple{c.position.x, c.position.y, c.position.z, c.slot};
    });
    return corners;
}

/// Corners that come out with the same normal go on sharing their vertex.
void smooth_point(ModelPart& part, std::span<const Corner> corners, float least_cosine) {
    std::vector<std::pair<std::uint32_t, std::uint32_t>> copies;
    for (const Corner& corner : corners) {
        glm::vec3 sum{0};
        for (const Corner& other : corners)
            if (other.slot == corner.slot || glm::dot(other.facing, corner.facing) > least_cosine)
                sum += other.facing * other.angle;
        std::uint32_t& index = part.indices[corner.slot];
        ModelVertex vertex = part.vertices[index];
        const bool untouched = vertex.normal == glm::vec3{0};
        vertex.normal = sum == glm::vec3{0} ? glm::vec3{0, 0, 1} : direction(sum);
        if (untouched) part.vertices[index] = vertex;
        if (part.vertices[index].normal == vertex.normal) continue;

        auto copy = std::ranges::find_if(copies, [&](const auto& made) {
            return made.first == index && part.vertices[made.second].normal == vertex.normal;
        });
        if (copy == copies.end()) {
            copy = copies.emplace(copy, index, static_cast<std::uint32_t>(part.vertices.size()));
            part.vertices.push_back(vertex);
        }
        index = copy->second;
    }
}

}  // namespace

void make_normals(ModelPart& part, float crease) {
    const auto corners = part.primitive == Primitive::triangles ? corners_without_normals(part) : std::vector<Corner>{};
    for (std::span rest = corners; !rest.empty();) {
        std::size_t count = 1;
        while (count < std::min(rest.size(), most_smoothed) && rest[count].position == rest[0].position) ++count;
        smooth_point(part, rest.first(count), std::cos(crease));
        rest = rest.subspan(count);
    }
    for (ModelVertex& vertex : part.vertices)
        vertex.normal = vertex.normal == glm::vec3{0} ? glm::vec3{0, 0, 1} : direction(vertex.normal);
}

void fit_model(Model& model, float size) {
    glm::dvec3 low{std::numeric_limits<double>::max()};
    glm::dvec3 high = -low;
    for (const ModelPart& part : model) {
        for (const std::uint32_t index : part.indices) {
            low = glm::min(low, glm::dvec3{part.vertices[index].position});
            high = glm::max(high, glm::dvec3{part.vertices[index].position});
        }
    }
    const double longest = std::max({high.x - low.x, high.y - low.y, high.z - low.z});
    for (ModelPart& part : model)
        for (ModelVertex& vertex : part.vertices)
            vertex.position = (glm::dvec3{vertex.position} - (low + high) / 2.0) * (longest > 0 ? size / longest : 1);
}

Mesh mesh_of(const ModelPart& part) {
    constexpr Layout layout{.width = 12, .position = {0, 3}, .normal = {3, 3}, .color = {8, 4}, .coordinates{{{6, 2}}}};
    static_assert(sizeof(ModelVertex) == layout.width * sizeof(float));
    Mesh mesh{.layout = layout, .primitive = part.primitive, .indices = part.indices};
    mesh.vertices.resize(part.vertices.size() * layout.width);
    std::memcpy(mesh.vertices.data(), part.vertices.data(), mesh.vertices.size() * sizeof(float));
    return mesh;
}

}  // namespace limn::scene
