#pragma once

#include <array>
#include <vector>

#include "canvas/draw_list.hpp"

namespace limn::canvas {

struct PlainVertex {
    Vec2 at;
    Vec2 uv;                     ///< From 0 to 1; v is 0 at the image's top row.
    std::array<float, 4> color;  ///< From 0 to 1, with straight alpha.
    float mark = 0;              ///< Tells which list it came from.
};

struct PlainRun {
    Shared<Image> image;  ///< None for plain colour: bind a white texture.
    State state;
    std::size_t first = 0;  ///< In vertices.
    std::size_t count = 0;
};

/// Lists as triangles that any shader can draw.
struct Triangles {
    std::vector<PlainVertex> vertices;
    std::vector<PlainRun> runs;
};

/// Appends to `out`.
void expand(const DrawList& list, float mark, Triangles& out);

}  // namespace limn::canvas
