#include "canvas/bands.hpp"

#include <bit>
#include <climits>

namespace limn::canvas {
namespace {

// Four lanes are in every processor's base instruction set, so these need no dispatch.
using Floats [[gnu::vector_size(16)]] = float;
using Integers [[gnu::vector_size(16)]] = int;

bool all(Integers mask) {
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(mask);
    return (halves[0] & halves[1]) == ~std::uint64_t{0};
}

/// Which lanes are numbers small enough for the arithmetic on pixels.
Integers in_range(Floats values) { return values * values < 0x1p52F; }

Integers ceiling(Floats values) {
    const auto whole = __builtin_convertvector(in_range(values) ? values : Floats{}, Integers);
    return whole - (__builtin_convertvector(whole, Floats) < values);
}

/// `View::to_pixels` in sixteenths, for two corners at a time.
class Rounder {
public:
    explicit Rounder(const Affine& to)
        : own_{16 * Floats{to.across.x, to.down.y, to.across.x, to.down.y}},
          other_{16 * Floats{to.down.x, to.across.y, to.down.x, to.across.y}},
          origin_{16 * Floats{to.origin.x, to.origin.y, to.origin.x, to.origin.y}} {}

    Floats operator()(Floats at) const {
        return at * own_ + __builtin_shufflevector(at, at, 1, 0, 3, 2) * other_ + origin_ - 1.0F / 32;
    }

private:
    Floats own_;
    Floats other_;
    Floats origin_;
};

Box bounds_of(const Outline& at) {
    return {pixel_after(std::min({at[0], at[2], at[4], at[6]})), pixel_after(std::min({at[1], at[3], at[5], at[7]})),
            pixel_after(std::max({at[0], at[2], at[4], at[6]})), pixel_after(std::max({at[1], at[3], at[5], at[7]}))};
}

/// Whether each pixel shows the next whole texel of the sheet, the right way up or upside down.
bool is_copy(Integers upper, Integers lower, Floats source, Size sheet) {
    const Integers whole = ceiling(source);
    const Integers size = __builtin_shufflevector(whole, whole, 2, 3, 2, 3);
    const Integers side = size * 16 * (lower[1] > upper[1] ? Integers{1, 1, 1, 1} : Integers{1, -1, 1, -1});
    const Integers corner = __builtin_shufflevector(upper, upper, 0, 1, 0, 1);
    return all((__builtin_convertvector(whole, Floats) == source) & (whole >= 0) &
               (whole + size <= Integers{sheet.width, sheet.height, INT_MAX, INT_MAX}) &
               (upper == corner + (side & Integers{0, 0, -1, 0})) &
               (lower == corner + (side & Integers{-1, -1, 0, -1})));
}

Bgra tint_of(const Quad& quad, State state) {
    const Bgra tint = to_bgra(quad.color.a == 255 ? quad.color : premultiplied(quad.color));
    return state.blend == Blend::additive ? tint & 0x00FFFFFFU : tint;
}

}  // namespace

Sheet sheet_of(const Image& image) {
    Sheet sheet{image.size};
    std::ranges::transform(image.pixels, sheet.pixels.begin(), [](Rgba c) { return to_bgra(premultiplied(c)); });
    return sheet;
}

void Bands::reset(const View& view) {
    view_ = view;
    warps_.clear();
    covered_ = 0;
    bands_.resize(static_cast<std::size_t>((view.limit.size().height + band_rows - 1) / band_rows));
    int top = view.limit.top;
    for (Band& band : bands_) {
        band.whole = overlap(view.limit, {view.limit.left, top, view.limit.right, top + band_rows});
        band.dirty = {band.whole.right, band.whole.bottom, band.whole.left, band.whole.top};
        band.pieces.clear();
        top += band_rows;
    }
}

[[gnu::always_inline]] inline void Bands::add(const Piece& piece) {
    const Box box = overlap(piece.box, view_.limit);
    if (box.empty()) return;
    covered_ += box.size().area();
    for (int top = box.top; top < box.bottom;) {
        Band& band = bands_[static_cast<std::size_t>(top - view_.limit.top) / band_rows];
        const int bottom = std::min(box.bottom, band.whole.bottom);
        Piece& part = band.pieces.emplace_back();
        part = {{box.left, top, box.right, bottom}, nullptr, piece.stride, piece.tint};
        if (piece.texels != nullptr)
            part.texels =
                piece.texels + std::ptrdiff_t{top - piece.box.top} * piece.stride + (box.left - piece.box.left);
        band.dirty = {std::min(band.dirty.left, box.left), std::min(band.dirty.top, top),
                      std::max(band.dirty.right, box.right), std::max(band.dirty.bottom, bottom)};
        top = bottom;
    }
}

std::size_t Bands::add(std::span<const Quad> quads, State state, const DrawList& list, Sheets& sheets) {
    const Rounder exact{view_.to_pixels};
    ImageId image = ImageId::none;
    const Sheet* sheet = nullptr;
    std::size_t taken = 0;
    for (const Quad& quad : quads) {
        if (quad.image != image) {
            image = quad.image;
            sheet = image == ImageId::none ? nullptr : &sheets[list.image(image)];
        }
        const auto& at = quad.corners;
        const Floats exact_upper = exact(Floats{at[0].x, at[0].y, at[1].x, at[1].y});
        const Floats exact_lower = exact(Floats{at[2].x, at[2].y, at[3].x, at[3].y});
        if (!all(in_range(exact_upper) & in_range(exact_lower))) break;
        const Integers upper = ceiling(exact_upper);
        const Integers lower = ceiling(exact_lower);

        const bool blurs = state.filter == Filter::linear && (upper[0] | upper[1]) % 16 != 0;
        if (sheet != nullptr && !blurs && is_copy(upper, lower, std::bit_cast<Floats>(quad.source), sheet->size)) {
            const bool upright = upper[1] < lower[1];
            const int stride = sheet->size.width;
            const int row = static_cast<int>(upright ? quad.source.y : quad.source.y + quad.source.height - 1);
            add({{pixel_after(upper[0]), pixel_after(upright ? upper[1] : lower[1]), pixel_after(lower[0]),
                  pixel_after(upright ? lower[1] : upper[1])},
                 sheet->pixels.data() + std::max(row, 0) * stride + static_cast<int>(quad.source.x),
                 upright ? stride : -stride,
                 tint_of(quad, state)});
        } else {
            const auto outline =
                Outline{upper[0], upper[1], upper[2], upper[3], lower[0], lower[1], lower[2], lower[3]};
            add({bounds_of(outline), nullptr, static_cast<int>(warps_.size()), tint_of(quad, state)});
            warps_.push_back({outline, quad.source, sheet, state.filter});
        }
        ++taken;
    }
    return taken;
}

void Bands::add(const Sheet& sheet, Box box) {
    if (box.empty()) return;
    const int first = (box.top - view_.limit.top) * sheet.size.width + box.left - view_.limit.left;
    add(Piece{box, sheet.pixels.data() + first, sheet.size.width, to_bgra(opaque_white)});
}

void Bands::draw(Sheet& sheet) const {
    for (const Band& band : bands_) draw(band, {view_.limit, sheet.pixels.data(), sheet.size.width});
}

}  // namespace limn::canvas
