#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "glsl/legacy.hpp"

namespace limn::scene {

enum class Primitive : std::uint8_t {
    points,
    lines,
    line_strip,
    line_loop,
    triangles,
    triangle_strip,
    triangle_fan,
    quads,
    quad_strip,
    polygon,
};

/// Some consecutive columns of a vertex row; none when `count` is 0.
struct Columns {
    std::uint32_t offset = 0;
    std::uint32_t count = 0;

    bool operator==(const Columns&) const = default;
};

struct Layout {
    std::uint32_t width = 0;  ///< Floats in a row.
    Columns position;
    Columns normal;
    Columns color;
    std::array<Columns, glsl::texture_units> coordinates{};

    bool operator==(const Layout&) const = default;
};

struct Mesh {
    Layout layout;
    Primitive primitive = Primitive::triangles;
    std::vector<float> vertices;
    std::vector<std::uint32_t> indices;  ///< Empty when the rows are drawn in their own order.
    float normal_length = 1;
    std::size_t bare_count = 0;  ///< Vertices that have no rows.

    [[nodiscard]] std::size_t row_count() const { return layout.width == 0 ? 0 : vertices.size() / layout.width; }
    /// Vertices as the primitive sees them.
    [[nodiscard]] std::size_t drawn_count() const {
        return indices.empty() ? row_count() + bare_count : indices.size();
    }
    bool operator==(const Mesh&) const = default;
};

/// Points, lines or triangles: what a primitive is made of.
[[nodiscard]] Primitive list_primitive(Primitive primitive);

/// Rows of the mesh that draw the same picture as separate points, lines or triangles. Quads split as glslScene draws
/// them.
[[nodiscard]] std::vector<std::uint32_t> list_indices(const Mesh& mesh);

}  // namespace limn::scene
