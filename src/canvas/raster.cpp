#include "canvas/raster.hpp"

#include <climits>
#include <cmath>

// Highway compiles this file once for each instruction set. Its one-lane fallback cannot split a pixel into channels.
#define HWY_BROKEN_EMU128 0
#define HWY_DISABLED_TARGETS (HWY_SSE4 | HWY_AVX3 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#define HWY_TARGET_INCLUDE "canvas/raster.cpp"
#include <hwy/foreach_target.h>
// Only after foreach_target.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace limn::canvas::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using PixelTag = hn::CappedTag<Bgra, 8>;
using Pixels = hn::Vec<PixelTag>;
constexpr PixelTag pixels;
constexpr hn::Repartition<std::uint8_t, PixelTag> bytes;
constexpr hn::Repartition<std::int16_t, PixelTag> halves;
constexpr hn::Repartition<std::uint16_t, PixelTag> unsigned_halves;
constexpr hn::RebindToSigned<PixelTag> integers;
constexpr hn::RebindToFloat<PixelTag> floats;
using Integers = hn::Vec<decltype(integers)>;
constexpr int lanes = static_cast<int>(hn::MaxLanes(pixels));

/// What to multiply each pixel's channels by, in 15-bit fixed point.
struct Factors {
    Pixels blue_red;
    Pixels green_alpha;
};

HWY_INLINE Pixels times(Pixels color, const Factors& factors) {
    const auto channels = hn::BitCast(unsigned_halves, color);
    const auto low = hn::BitCast(halves, hn::And(channels, hn::Set(unsigned_halves, 255)));
    const auto high = hn::BitCast(halves, hn::ShiftRight<8>(channels));
    return hn::BitCast(pixels,
                       hn::Or(hn::MulFixedPoint15(low, hn::BitCast(halves, factors.blue_red)),
                              hn::ShiftLeft<8>(hn::MulFixedPoint15(high, hn::BitCast(halves, factors.green_alpha)))));
}

HWY_INLINE Factors factors_of(Bgra tint) {
    const auto widen = [](Bgra pair) { return ((pair & 0x00FF00FFU) * 257 >> 1) & 0x7FFF7FFFU; };
    return {hn::Set(pixels, widen(tint)), hn::Set(pixels, widen(tint >> 8))};
}

/// Leaves the lanes from `count` on as they are.
HWY_INLINE Factors first_of(const Factors& factors, int count) {
    const auto wanted = hn::RebindMask(pixels, hn::Lt(hn::Iota(integers, 0), hn::Set(integers, count)));
    return {hn::IfThenElseZero(wanted, factors.blue_red), hn::IfThenElseZero(wanted, factors.green_alpha)};
}

HWY_INLINE void blend(Pixels texels, const Factors& tint, Bgra* to) {
    alignas(16) static constexpr std::uint8_t alphas[] = {3, 3, 3, 3, 7, 7, 7, 7, 11, 11, 11, 11, 15, 15, 15, 15};
    const auto source = hn::BitCast(bytes, times(texels, tint));
    const auto clear = hn::Not(hn::TableLookupBytes(source, hn::LoadDup128(bytes, alphas)));
    const auto rest = hn::BitCast(pixels, hn::ShiftRight<1>(hn::BitCast(unsigned_halves, clear)));
    const auto below = hn::BitCast(bytes, times(hn::LoadU(pixels, to), {rest, rest}));
    hn::StoreU(hn::BitCast(pixels, hn::SaturatedAdd(source, below)), pixels, to);
}

HWY_INLINE void copy(const Piece& piece, const Surface& surface) {
    const Factors tint = factors_of(piece.tint);
    const int whole = (piece.box.right - piece.box.left - 1) / lanes * lanes;
    const Factors last = first_of(tint, piece.box.right - piece.box.left - whole);
    const std::ptrdiff_t from_stride = piece.stride;
    const std::ptrdiff_t to_stride = surface.stride;
    const Bgra* from = piece.texels;
    Bgra* to = surface.at(piece.box.left, piece.box.top);
    for (int row = 0, rows = piece.box.bottom - piece.box.top; row < rows; ++row) {
        for (int x = 0; x < whole; x += lanes)
            blend(hn::LoadU(pixels, from + row * from_stride + x), tint, to + row * to_stride + x);
        blend(hn::LoadU(pixels, from + row * from_stride + whole), last, to + row * to_stride + whole);
    }
}

/// The pixels [left, right) that a convex outline covers in each row of a box.
struct Spans {
    std::array<int, band_rows> left;
    std::array<int, band_rows> right;

    HWY_INLINE Spans(const Outline& at, Box box) {
        std::fill_n(left.begin(), box.bottom - box.top, box.right);
        std::fill_n(right.begin(), box.bottom - box.top, box.left);
        for (std::size_t a = 0; a < at.size(); a += 2) {
            const std::size_t b = (a + 2) % at.size();
            if (at[a + 1] == at[b + 1]) continue;
            const double slope = static_cast<double>(at[b] - at[a]) / (at[b + 1] - at[a + 1]);
            // A centre on the edge itself belongs to the right of it, as in GL.
            const double start = (at[a] - 8.0625 + (8.0625 - at[a + 1]) * slope) / 16 - 1e-9;
            const int end = std::min(pixel_after(std::max(at[a + 1], at[b + 1])), box.bottom);
            for (int y = std::max(pixel_after(std::min(at[a + 1], at[b + 1])), box.top); y < end; ++y) {
                const int x = std::clamp(static_cast<int>(std::ceil(start + y * slope)), box.left, box.right);
                const auto row = static_cast<std::size_t>(y - box.top);
                left[row] = std::min(left[row], x);
                right[row] = std::max(right[row], x);
            }
        }
    }
};

/// The texel column, or row, that each pixel of a box reads.
struct Axis {
    int first = 0;   ///< The lowest that may be read.
    float last = 0;  ///< The highest. It and the rest count from `first`.
    float at_top_left = 0;
    float per_x = 0;
    float per_y = 0;

    /// `across` and `down` are the shares of `length` that a pixel's step covers; `from_corner` is in pixels.
    HWY_INLINE Axis(float start, float length, int side, float across, float down, Vec2 from_corner)
        : per_x{across * length}, per_y{down * length} {
        const auto edge = static_cast<float>(side - 1);
        const float low =
            std::min(std::max(0.0F, std::floor(start + 1.0F / 256)), edge);  // In this order, NaN gives 0.
        first = static_cast<int>(low);
        last = std::min(std::max(low, std::ceil(start + length - 1.0F / 256) - 1), edge) - low;
        at_top_left = start - low + from_corner.x * per_x + from_corner.y * per_y;
    }

    [[nodiscard]] HWY_INLINE float at(float x, float y) const { return at_top_left + x * per_x + y * per_y; }
    /// For the vector of pixels that starts at (x, y) in the box.
    [[nodiscard]] HWY_INLINE Integers operator()(int x, int y) const {
        return along(at(static_cast<float>(x), static_cast<float>(y)), per_x);
    }
    /// For the pixels from (0, y) down.
    [[nodiscard]] HWY_INLINE Integers downwards(int y) const { return along(at(0, static_cast<float>(y)), per_y); }

    /// Of `start`, `start + step`..., counted in `parts` of a texel.
    [[nodiscard]] HWY_INLINE Integers along(float start, float step, float parts = 1) const {
        alignas(32) static constexpr float counts[] = {0, 1, 2, 3, 4, 5, 6, 7};  // hn::Iota makes floats slowly.
        const auto at =
            hn::MulAdd(hn::Load(floats, counts), hn::Set(floats, step * parts), hn::Set(floats, start * parts));
        // Clamped as integers, which hold no NaN.
        return hn::Clamp(hn::ConvertTo(integers, at), hn::Zero(integers),
                         hn::Set(integers, static_cast<int>(last * parts)));
    }
};

HWY_INLINE std::array<Axis, 2> axes_of(const Warp& warp, Box box) {
    const auto& at = warp.outline;
    const auto side = [&](std::size_t end) { return static_cast<double>(at[end] - at[end % 2]) / 16; };
    const double area = side(2) * side(7) - side(3) * side(6);
    const double inverse = area == 0 ? 0 : 1 / area;
    const auto share = [&](double length) { return static_cast<float>(length * inverse); };
    const float nudge = warp.filter == Filter::linear ? 0 : 1.0F / 512;
    const Vec2 from_corner{static_cast<float>(box.left * 16 + 8 - at[0]) / 16 + nudge,
                           static_cast<float>(box.top * 16 + 8 - at[1]) / 16 + nudge};
    const Size size = warp.sheet->size;
    return {Axis{warp.source.x, warp.source.width, size.width, share(side(7)), share(-side(6)), from_corner},
            Axis{warp.source.y, warp.source.height, size.height, share(-side(3)), share(side(2)), from_corner}};
}

/// Blends `texels(x, y)`, the vector of pixels that starts at (x, y) in the box, over what the outline covers.
template <class Texels>
HWY_INLINE void fill(const Piece& piece, const Outline& outline, const Surface& surface, const Texels& texels) {
    const Factors tint = factors_of(piece.tint);
    const Box box = piece.box;
    const Spans spans{outline, box};
    for (int y = 0; y < box.bottom - box.top; ++y) {
        Bgra* row = surface.at(box.left, box.top + y);
        const int end = spans.right[static_cast<std::size_t>(y)] - box.left;
        for (int x = spans.left[static_cast<std::size_t>(y)] - box.left; x < end; x += lanes)
            blend(texels(x, y), first_of(tint, end - x), row + x);
    }
}

struct White {
    HWY_INLINE Pixels operator()(int /*x*/, int /*y*/) const { return hn::Set(pixels, ~Bgra{0}); }
};

struct Nearest {
    const std::array<Axis, 2>& axes;
    const Bgra* first;
    int stride;

    HWY_INLINE Pixels operator()(int x, int y) const {
        const auto index = hn::Add(axes[0](x, y), hn::Mul(axes[1](x, y), hn::Set(integers, stride)));
        return hn::GatherIndex(pixels, first, index);
    }
};

/// An upright quad reads the same columns in every row. Where a vector of them lies close together, picking lanes
/// is much faster than gathering.
struct Picker {
    int lowest = 0;
    Integers offsets{};
    bool close = false;

    Picker() = default;
    HWY_INLINE explicit Picker(Integers columns)
        : lowest{hn::GetLane(hn::MinOfLanes(integers, columns))},
          offsets{hn::Sub(columns, hn::Set(integers, lowest))},
          close{hn::AllTrue(integers, hn::Lt(offsets, hn::Set(integers, 2 * lanes)))} {}

    HWY_INLINE Pixels operator()(const Bgra* row) const {
        const Bgra* from = row + lowest;
        if (!close) return hn::GatherIndex(pixels, from, offsets);
        const auto picks = hn::IndicesFromVec(pixels, hn::And(offsets, hn::Set(integers, lanes - 1)));
        return hn::IfThenElse(hn::RebindMask(pixels, hn::Lt(offsets, hn::Set(integers, lanes))),
                              hn::TableLookupLanes(hn::LoadU(pixels, from), picks),
                              hn::TableLookupLanes(hn::LoadU(pixels, from + lanes), picks));
    }
};

HWY_INLINE void stretch(const Piece& piece, const Surface& surface, const Nearest& nearest) {
    const Factors whole = factors_of(piece.tint);
    const auto [width, height] = piece.box.size();
    HWY_ALIGN std::array<int, band_rows> rows;
    for (int y = 0; y < height; y += lanes)
        hn::Store(hn::Mul(nearest.axes[1].downwards(y), hn::Set(integers, nearest.stride)), integers, rows.data() + y);
    const std::ptrdiff_t stride = surface.stride;
    for (int x = 0; x < width; x += lanes) {
        const Factors tint = first_of(whole, width - x);
        Bgra* to = surface.at(piece.box.left + x, piece.box.top);
        const Picker pick{nearest.axes[0](x, 0)};
        for (int y = 0; y < height; ++y)
            blend(pick(nearest.first + rows[static_cast<std::size_t>(y)]), tint, to + y * stride);
    }
}

#include "canvas/raster_linear.inl"

void warp(const Piece& piece, const Warp& warp, const Surface& surface) {
    if (warp.sheet == nullptr) return fill(piece, warp.outline, surface, White{});
    const auto axes = axes_of(warp, piece.box);
    const int stride = warp.sheet->size.width;
    const Nearest nearest{axes, warp.sheet->pixels.data() + std::ptrdiff_t{axes[1].first} * stride + axes[0].first,
                          stride};
    if (warp.filter == Filter::linear)
        draw_linear(piece, warp.outline, surface, nearest);
    else if (is_upright(warp.outline))
        stretch(piece, surface, nearest);
    else
        fill(piece, warp.outline, surface, nearest);
}

void rasterize(std::span<const Piece> pieces, std::span<const Warp> warps, const Surface& surface) {
    for (const Piece& piece : pieces) {
        if (piece.texels != nullptr)
            copy(piece, surface);
        else
            warp(piece, warps[static_cast<std::size_t>(piece.stride)], surface);
    }
}

}  // namespace
}  // namespace limn::canvas::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace limn::canvas {

// Highway's own dispatch needs its shared library, which times a clock for milliseconds in every process that loads it.
std::vector<Rasterizer> rasterizers() {
    std::vector<Rasterizer> found;
#if HWY_TARGETS & HWY_AVX2
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") && __builtin_cpu_supports("bmi2"))
        found.push_back(N_AVX2::rasterize);
#endif
#if HWY_TARGETS & HWY_SSSE3
    if (__builtin_cpu_supports("ssse3")) found.push_back(N_SSSE3::rasterize);
#endif
    found.push_back(HWY_STATIC_DISPATCH(rasterize));
    return found;
}

}  // namespace limn::canvas
#endif
