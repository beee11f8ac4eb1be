// The linear filter. This is part of raster.cpp, which includes it once for each instruction set.

using Halves = hn::Vec<decltype(halves)>;

/// Pixels with seven more bits to a channel.
struct Fine {
    Halves blue_red;
    Halves green_alpha;
};

HWY_INLINE Fine fine(Pixels color) {
    const auto channels = hn::BitCast(halves, color);
    const auto kept = hn::Set(halves, 255 << 7);
    return {hn::And(hn::ShiftLeft<7>(channels), kept), hn::And(hn::ShiftRight<1>(channels), kept)};
}

HWY_INLINE Pixels rounded(const Fine& color) {
    const auto one = hn::Set(halves, 1 << 8);
    return hn::BitCast(pixels, hn::Or(hn::MulFixedPoint15(color.blue_red, one),
                                      hn::ShiftLeft<8>(hn::MulFixedPoint15(color.green_alpha, one))));
}

/// `share` is that of `b`, in 15-bit fixed point.
HWY_INLINE Fine mix(const Fine& a, const Fine& b, Halves share) {
    return {hn::Add(a.blue_red, hn::MulFixedPoint15(hn::Sub(b.blue_red, a.blue_red), share)),
            hn::Add(a.green_alpha, hn::MulFixedPoint15(hn::Sub(b.green_alpha, a.green_alpha), share))};
}

/// The mean of `count` values, from that of those before the last.
HWY_INLINE Fine mean(const Fine& before, const Fine& last, int count) {
    if (count == 1) return last;
    return mix(before, last, hn::Set(halves, static_cast<std::int16_t>(32768 / count)));
}

/// The two texels of an axis that each point lies between.
struct Between {
    Integers low;
    Integers high;
    Halves share;

    HWY_INLINE Between(const Axis& axis, float start, float step) {
        const auto at = axis.along(start - 0.5F + 0.5F / 256, step, 256);
        low = hn::ShiftRight<8>(at);
        high = hn::ShiftRight<8>(hn::Add(at, hn::Set(integers, 255)));
        const auto part = hn::And(at, hn::Set(integers, 255));
        share = hn::BitCast(halves, hn::Or(hn::ShiftLeft<7>(part), hn::ShiftLeft<23>(part)));
    }
};

/// The points that are averaged along one side of a pixel: several, where the picture shrinks.
struct Taps {
    int count = 1;
    float stride = 0;

    /// Takes how far a step of one pixel moves in the source.
    HWY_INLINE Taps(float columns, float rows) {
        const float reach = std::sqrt(columns * columns + rows * rows);
        if (!(reach > 1.01F)) return;
        count = static_cast<int>(std::min(std::ceil(reach - 0.01F), 8.0F));
        stride = (1 - 1 / reach) / static_cast<float>(std::max(count - 1, 1));
    }

    [[nodiscard]] HWY_INLINE float at(int pixel, int tap) const {
        return static_cast<float>(pixel) + stride * static_cast<float>(2 * tap + 1 - count) / 2;
    }
};

struct Linear {
    const Nearest& source;
    const Axis& columns = source.axes[0];
    const Axis& rows = source.axes[1];
    Taps across{columns.per_x, rows.per_x};
    Taps down{columns.per_y, rows.per_y};

    [[nodiscard]] HWY_INLINE Fine along_row(const Between& u, Integers row) const {
        const auto start = hn::Mul(row, hn::Set(integers, source.stride));
        return mix(fine(hn::GatherIndex(pixels, source.first, hn::Add(start, u.low))),
                   fine(hn::GatherIndex(pixels, source.first, hn::Add(start, u.high))), u.share);
    }

    HWY_INLINE Pixels operator()(int x, int y) const {
        Fine color{};
        for (int j = 0; j < down.count; ++j) {
            for (int i = 0; i < across.count; ++i) {
                const Between u{columns, columns.at(across.at(x, i), down.at(y, j)), columns.per_x};
                const Between v{rows, rows.at(across.at(x, i), down.at(y, j)), rows.per_x};
                color = mean(color, mix(along_row(u, v.low), along_row(u, v.high), v.share), j * across.count + i + 1);
            }
        }
        return rounded(color);
    }
};

constexpr int most_stretch_taps = 2;
constexpr int most_stretch_rows = most_stretch_taps * band_rows + 8;

/// For each row of a box, the two rows of the source that one of its taps lies between.
struct RowTaps {
    HWY_ALIGN std::array<int, band_rows> low;
    HWY_ALIGN std::array<int, band_rows> high;
    HWY_ALIGN std::array<int, band_rows> share;
};

/// Filters so many rows of the source, from `top`, for the vector of pixels that starts at x.
HWY_INLINE void filter_rows(const Linear& linear, int x, int top, std::span<Fine> filtered) {
    const std::ptrdiff_t stride = linear.source.stride;
    for (int tap = 0; tap < linear.across.count; ++tap) {
        const Between u{linear.columns, linear.columns.at(linear.across.at(x, tap), 0), linear.columns.per_x};
        const Picker low{u.low};
        const Picker high{u.high};
        const Bgra* row = linear.source.first + top * stride;
        for (Fine& color : filtered) {
            color = mean(color, mix(fine(low(row)), fine(high(row)), u.share), tap + 1);
            row += stride;
        }
    }
}

/// An upright quad is filtered across, once for each row of its source, and then down.
HWY_INLINE void stretch(const Piece& piece, const Surface& surface, const Linear& linear) {
    const auto [width, height] = piece.box.size();
    const auto end = static_cast<std::size_t>(height - 1);
    std::array<RowTaps, most_stretch_taps> taps;
    const auto used = std::span{taps}.first(static_cast<std::size_t>(linear.down.count));
    int top = INT_MAX;
    int bottom = 0;
    for (int number = 0; RowTaps & tap : used) {
        for (int y = 0; y < height; y += lanes) {
            const Between v{linear.rows, linear.rows.at(0, linear.down.at(y, number)), linear.rows.per_y};
            hn::Store(v.low, integers, tap.low.data() + y);
            hn::Store(v.high, integers, tap.high.data() + y);
            hn::Store(hn::BitCast(integers, v.share), integers, tap.share.data() + y);
        }
        top = std::min({top, tap.low[0], tap.low[end]});
        bottom = std::max({bottom, tap.high[0], tap.high[end]});
        ++number;
    }

    std::array<Fine, most_stretch_rows> filtered;
    for (int x = 0; x < width; x += lanes) {
        filter_rows(linear, x, top, std::span{filtered}.first(static_cast<std::size_t>(bottom - top + 1)));
        const Factors tint = first_of(factors_of(piece.tint), width - x);
        Bgra* to = surface.at(piece.box.left + x, piece.box.top);
        const std::ptrdiff_t stride = surface.stride;
        for (std::size_t y = 0; y <= end; ++y) {
            Fine color{};
            for (int count = 0; const RowTaps& tap : used)
                color = mean(color,
                             mix(filtered[static_cast<std::size_t>(tap.low[y] - top)],
                                 filtered[static_cast<std::size_t>(tap.high[y] - top)],
                                 hn::BitCast(halves, hn::Set(integers, tap.share[y]))),
                             ++count);
            blend(rounded(color), tint, to + static_cast<std::ptrdiff_t>(y) * stride);
        }
    }
}

HWY_NOINLINE void draw_linear(const Piece& piece, const Outline& outline, const Surface& surface,
                              const Nearest& source) {
    const Linear linear{source};
    // Within these bounds, which NaN fails, the rows read always fit.
    if (is_upright(outline) && std::abs(linear.rows.per_y) <= most_stretch_taps &&
        std::abs(linear.rows.at_top_left) < 0x1p20F)
        stretch(piece, surface, linear);
    else
        fill(piece, outline, surface, linear);
}
