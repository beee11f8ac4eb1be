#pragma once

#include <array>
#include <vector>

#include "canvas/draw_list.hpp"

namespace limn::canvas {

struct PlainVertex {
    Vec2 at;
    Vec2 uv;                     ///< From 0 to 1; v is 0 at the image's bottom row.
    std::array<float, 4> color;  ///< From 0 to 1, with straight alpha.
    float mark = 0;              ///< Tells which list it came from.
};

struct PlainRun {
    Shared<Image> image;  ///< None for plain colour: bind a white texture.
    State state;
    Shape shape = Shape::quads;  ///< A quad has four vertices, and is cut as `quad_triangles` says.
    std::size_t first = 0;       ///< In vertices.
    std::size_t count = 0;
};

constexpr std::array<std::uint16_t, 6> quad_triangles{0, 1, 3, 1, 2, 3};

/// Lists as triangles that any shader can draw.
struct Triangles {
    std::vector<PlainVertex> vertices;
    std::vector<PlainRun> runs;
};

/// Appends to `out`.
void expand(const DrawList& list, float mark, Triangles& out);

}  // namespace limn::canvas
