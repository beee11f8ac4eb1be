#pragma once

#include <optional>

#include "canvas/compositor.hpp"

namespace limn::canvas {

/// A list's picture, with no GL. Like `background`, its pixels are premultiplied. There is none when the list has
/// triangles (gradients, sprites on polygons, slanted cuts).
inline std::optional<Image> composite(const DrawList& list, Size size, Rgba background = {0, 0, 0, 0},
                                      Rasterizer rasterize = rasterizers()[0]) {
    Compositor compositor{rasterize};
    compositor.reset({Affine{}, {0, 0, size.width, size.height}});
    for (const Run& run : list.runs())
        if (compositor.add(list, run) < run.count) return std::nullopt;
    Sheet sheet{size};
    std::ranges::fill(sheet.pixels, to_bgra(background));
    compositor.taken().draw(sheet);

    Image image{size};
    std::ranges::transform(std::span{sheet.pixels}.first(size.area()), image.pixels.begin(), [](Bgra color) {
        const auto byte = [color](int index) { return static_cast<std::uint8_t>(color >> (8 * index)); };
        return Rgba{byte(2), byte(1), byte(0), byte(3)};
    });
    return image;
}

}  // namespace limn::canvas
