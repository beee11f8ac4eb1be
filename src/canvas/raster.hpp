#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "canvas/color.hpp"
#include "canvas/draw_list.hpp"

/// Turns quads into pixels by the rules that gpu/canvas_shader.cpp gives GL, so both make one picture:
///
/// - A corner is rounded up to 1/16 of a pixel, then moved 1/256 up and left. No upright edge then passes through a
///   pixel's centre, where drivers differ.
/// - Three of the rounded corners map pixels to texels. A pixel reads 1/512 up and left of its centre, which keeps it
///   off the borders between texels. Under the linear filter it reads at its centre.
namespace limn::canvas {

/// Pixels [left, right) by [top, bottom).
struct Box {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    [[nodiscard]] bool empty() const { return left >= right || top >= bottom; }
    [[nodiscard]] Size size() const { return empty() ? Size{} : Size{right - left, bottom - top}; }
    bool operator==(const Box&) const = default;
};

[[nodiscard]] inline Box overlap(Box a, Box b) {
    return {std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right), std::min(a.bottom, b.bottom)};
}

/// Rows are read and written in whole vectors, so every buffer has this many pixels to spare at its end.
constexpr std::size_t spare_pixels = 16;
/// A picture is drawn in bands of this many rows, each of which stays in the processor's cache.
constexpr int band_rows = 64;

/// Premultiplied pixels, top row first.
struct Sheet {
    Size size;
    std::vector<Bgra> pixels;

    explicit Sheet(Size extent = {}) : size{extent}, pixels(extent.area() + spare_pixels) {}
};

/// Where the pixels `box` of a picture are kept.
struct Surface {
    Box box;
    Bgra* top_left = nullptr;
    std::ptrdiff_t stride = 0;  ///< Negative when the bottom row comes first.

    [[nodiscard]] Bgra* at(int x, int y) const { return top_left + (y - box.top) * stride + (x - box.left); }
};

/// The rounded corners as x0, y0, x1, y1..., in sixteenths of a pixel.
using Outline = std::array<int, 8>;

/// The first pixel whose centre lies past a coordinate of an outline.
[[nodiscard]] constexpr int pixel_after(int sixteenths) { return (sixteenths + 7) >> 4; }

/// Whether it is a rectangle whose source's rows run along the picture's, mirrored or not.
[[nodiscard]] inline bool is_upright(const Outline& at) {
    return at[1] == at[3] && at[2] == at[4] && at[5] == at[7] && at[6] == at[0];
}

/// A quad that is not a plain copy of its texels.
struct Warp {
    Outline outline;
    Rect source;
    const Sheet* sheet = nullptr;  ///< Null for plain colour.
    Filter filter = Filter::nearest;
};

/// A quad's share of one band.
struct Piece {
    Box box;
    const Bgra* texels = nullptr;  ///< The texel of the box's top left; null for a warp.
    int stride = 0;                ///< From one row of texels to the next; for a warp, its index.
    Bgra tint = 0;                 ///< Premultiplied. An alpha of 0 adds.
};

/// Blends pieces, in order, over a surface that holds them all.
using Rasterizer = void (*)(std::span<const Piece> pieces, std::span<const Warp> warps, const Surface& surface);

/// One for each instruction set that this processor has, the fastest first. All give the same pixels.
[[nodiscard]] std::vector<Rasterizer> rasterizers();

}  // namespace limn::canvas
