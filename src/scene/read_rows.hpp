#pragma once

#include "scene/reading.hpp"

namespace limn::scene {

enum class RowShape { rows, point_grid, triangle_grid, rects };

struct RowBlock {
    Entry entry;
    Primitive primitive;
    RowShape shape = RowShape::rows;
};

/// The keys of a mesh whose vertices are written out.
struct RowKeys {
    std::optional<Entry> layout;
    std::vector<RowBlock> blocks;
    std::optional<Entry> indices;
};

/// `keys` must have a layout.
void read_rows(Reading& reading, const RowKeys& keys, Mesh& mesh);

}  // namespace limn::scene
