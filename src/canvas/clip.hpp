#pragma once

#include <span>
#include <vector>

#include "canvas/draw_list.hpp"

/// Clipping cuts the geometry, so it holds under any transform and any shader. A clip is a list of edges, each a pair
/// of points; what is kept lies clockwise of all of them.
namespace limn::canvas {

/// Appends the edges of a box.
void add_edges(std::vector<Vec2>& clip, Rect box, const Affine& transform = {});

enum class Cropped {
    inside,   ///< The quad, perhaps made smaller, is what remains.
    outside,  ///< Nothing remains.
    askew,    ///< What remains is no parallelogram: `cut` its vertices.
};
[[nodiscard]] Cropped crop(Quad& quad, std::span<const Vec2> clip);

/// What remains of a convex outline.
[[nodiscard]] std::vector<Vertex> cut(std::vector<Vertex> outline, std::span<const Vec2> clip);

}  // namespace limn::canvas
