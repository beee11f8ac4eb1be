#include "scene/mesh.hpp"

#include <initializer_list>

namespace limn::scene {

Primitive list_primitive(Primitive primitive) {
    if (primitive == Primitive::points) return Primitive::points;
    return primitive < Primitive::triangles ? Primitive::lines : Primitive::triangles;
}

std::vector<std::uint32_t> list_indices(const Mesh& mesh) {
    const auto count = static_cast<std::uint32_t>(mesh.drawn_count());
    std::vector<std::uint32_t> list;
    // Adds `corners(i)` for i = 0, step, 2 step... while `reach` vertices remain.
    const auto each = [&](std::uint32_t reach, std::uint32_t step, auto corners) {
        for (std::uint32_t i = 0; i + reach <= count; i += step)
            for (const std::uint32_t corner : corners(i))
                list.push_back(mesh.indices.empty() ? corner : mesh.indices[corner]);
    };
    using std::array;
    switch (mesh.primitive) {
        case Primitive::points:
            each(1, 1, [](auto i) { return array{i}; });
            break;
        case Primitive::lines:
        case Primitive::line_strip:
            each(2, mesh.primitive == Primitive::lines ? 2 : 1, [](auto i) { return array{i, i + 1}; });
            break;
        case Primitive::line_loop:
            if (count > 1) each(1, 1, [&](auto i) { return array{i, (i + 1) % count}; });
            break;
        case Primitive::triangles:
            each(3, 3, [](auto i) { return array{i, i + 1, i + 2}; });
            break;
        case Primitive::triangle_strip:
            each(3, 1, [](auto i) { return array{i + i % 2, i + 1 - i % 2, i + 2}; });
            break;
        case Primitive::triangle_fan:
            each(3, 1, [](auto i) { return array{0U, i + 1, i + 2}; });
            break;
        case Primitive::quads:
            each(4, 4, [](auto i) { return array{i, i + 1, i + 2, i, i + 2, i + 3}; });
            break;
        case Primitive::quad_strip:
            each(4, 2, [](auto i) { return array{i + 2, i, i + 3, i, i + 1, i + 3}; });
            break;
        case Primitive::polygon:
            each(3, 1, [](auto i) { return array{i + 1, i + 2, 0U}; });
            break;
    }
    return list;
}

}  // namespace limn::scene
