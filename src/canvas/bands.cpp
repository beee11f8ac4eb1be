#include "canvas/bands.hpp"

#include <cmath>
#include <optional>

namespace limn::canvas {
namespace {

/// False for a corner so far away that its pixel does not fit the arithmetic, or that is no number.
bool round_corners(const Quad& quad, const Affine& to_pixels, Outline& outline) {
    std::array<float, 8> exact;
    for (std::size_t i = 0; i < 4; ++i) {
        const Vec2 pixel = to_pixels(quad.corners[i]);
        exact[2 * i] = pixel.x * 16 - 1.0F / 32;
        exact[2 * i + 1] = pixel.y * 16 - 1.0F / 32;
    }
    int near = 0;
    for (const float value : exact) near += static_cast<int>(std::abs(value) < 1 << 26);
    if (near != 8) return false;
    for (std::size_t i = 0; i < exact.size(); ++i) {
        const int whole = static_cast<int>(exact[i]);
        outline[i] = whole + static_cast<int>(static_cast<float>(whole) < exact[i]);
    }
    return true;
}

Box bounds_of(const Outline& at) {
    return {pixel_after(std::min({at[0], at[2], at[4], at[6]})), pixel_after(std::min({at[1], at[3], at[5], at[7]})),
            pixel_after(std::max({at[0], at[2], at[4], at[6]})), pixel_after(std::max({at[1], at[3], at[5], at[7]}))};
}

/// Whether each pixel shows the next whole texel of the sheet, the right way up or upside down.
bool is_copy(const Outline& at, Rect source, Size sheet) {
    const int width = (at[2] - at[0]) >> 4;
    const int height = std::abs(at[7] - at[1]) >> 4;
    return is_upright(at) && ((at[2] - at[0]) | (at[7] - at[1])) % 16 == 0 && source.width == static_cast<float>(width) &&
           source.height == static_cast<float>(height) && source.x >= 0 && source.y >= 0 &&
           source.x <= static_cast<float>(sheet.width - width) &&
           source.y <= static_cast<float>(sheet.height - height) &&
           source.x == static_cast<float>(static_cast<int>(source.x)) &&
           source.y == static_cast<float>(static_cast<int>(source.y));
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

inline void Bands::add(Piece piece) {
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

inline bool Bands::add(const Quad& quad, State state, const Sheet* sheet) {
    Outline at;
    if (!round_corners(quad, view_.to_pixels, at)) return false;
    Rgba tint = quad.color.a == 255 ? quad.color : premultiplied(quad.color);
    if (state.blend == Blend::additive) tint.a = 0;
    Piece piece{.box = bounds_of(at), .tint = to_bgra(tint)};
    if (overlap(piece.box, view_.limit).empty()) return true;

    const bool copies = sheet != nullptr && is_copy(at, quad.source, sheet->size);
    if (state.filter == Filter::linear && sheet != nullptr && !(copies && (at[0] | at[1]) % 16 == 0)) return false;
    if (copies) {
        const bool upright = at[1] < at[7];
        const int row = static_cast<int>(upright ? quad.source.y : quad.source.y + quad.source.height - 1);
        piece.texels = sheet->pixels.data() + row * sheet->size.width + static_cast<int>(quad.source.x);
        piece.stride = upright ? sheet->size.width : -sheet->size.width;
    } else {
        piece.stride = static_cast<int>(warps_.size());
        warps_.push_back({at, quad.source, sheet});
    }
    add(piece);
    return true;
}

std::size_t Bands::add(std::span<const Quad> quads, State state, const DrawList& list, Sheets& sheets) {
    ImageId image = ImageId::none;
    const Sheet* sheet = nullptr;
    for (std::size_t i = 0; i < quads.size(); ++i) {
        if (quads[i].image != image) {
            image = quads[i].image;
            sheet = image == ImageId::none ? nullptr : &sheets[list.image(image)];
        }
        if (!add(quads[i], state, sheet)) return i;
    }
    return quads.size();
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
