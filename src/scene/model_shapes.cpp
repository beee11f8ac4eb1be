#include <glm/geometric.hpp>
#include <numbers>

#include "scene/model.hpp"

namespace limn::scene {
namespace {

/// Adds a sheet of cells, whose vertex at the texture coordinates `st` is `vertex_at(st)`.
template <class VertexAt>
void add_sheet(ModelPart& part, glm::uvec2 cells, VertexAt vertex_at) {
    for (std::uint32_t y = 0; y <= cells.y; ++y) {
        for (std::uint32_t x = 0; x <= cells.x; ++x) {
            const auto at = static_cast<std::uint32_t>(part.vertices.size());
            const auto above = at + cells.x + 1;
            part.vertices.push_back(vertex_at(glm::vec2{x, y} / glm::vec2{cells}));
            if (x < cells.x && y < cells.y)
                part.indices.insert(part.indices.end(), {at, at + 1, above + 1, at, above + 1, above});
        }
    }
}

void add_face(ModelPart& part, glm::vec3 normal, glm::vec3 up, float distance) {
    add_sheet(part, {1, 1}, [&](glm::vec2 st) {
        const glm::vec2 across = st * 2.0F - 1.0F;
        return ModelVertex{normal * distance + glm::cross(up, normal) * across.x + up * across.y, normal, st};
    });
}

}  // namespace

ModelPart quad_part() {
    ModelPart part;
    add_face(part, {0, 0, 1}, {0, 1, 0}, 0);
    return part;
}

ModelPart cube_part() {
    ModelPart part;
    for (const float side : {1.0F, -1.0F}) {
        add_face(part, {side, 0, 0}, {0, 1, 0}, 1);
        add_face(part, {0, side, 0}, {0, 0, -side}, 1);
        add_face(part, {0, 0, side}, {0, 1, 0}, 1);
    }
    return part;
}

ModelPart sphere_part() {
    ModelPart part;
    add_sheet(part, {64, 32}, [](glm::vec2 st) {
        // The seam and the poles must meet exactly, or they crack.
        const double longitude = (st.x < 1 ? st.x - 0.5 : -0.5) * 2 * std::numbers::pi;
        const double latitude = (st.y - 0.5) * std::numbers::pi;
        const double radius = st.y > 0 && st.y < 1 ? std::cos(latitude) : 0;
        const glm::vec3 point{radius * std::sin(longitude), std::sin(latitude), radius * std::cos(longitude)};
        return ModelVertex{point, point, st};
    });
    return part;
}

}  // namespace limn::scene
