#include "world/view/painter.hpp"

#include <algorithm>
#include <cmath>

#include "canvas/color.hpp"

namespace limn::world {

Painter::Painter(const Canvas& canvas, std::span<const Rgba> colors, Box area, int x, int y)
    : whole_{canvas.transformed(Affine::move(static_cast<float>(x - area.x), static_cast<float>(y - area.y)))},
      clipped_{whole_.clipped(area.rect())},
      colors_{colors},
      area_{area} {}

Box Painter::tiles_within(Size grid) const {
    const auto tile_at = [](int pixel, int count) { return std::clamp(pixel / tile_size, 0, count); };
    const int left = tile_at(area_.x, grid.width);
    const int top = tile_at(area_.y, grid.height);
    return {left, top, tile_at(area_.x + area_.width + tile_size - 1, grid.width) - left,
            tile_at(area_.y + area_.height + tile_size - 1, grid.height) - top};
}

const Canvas* Painter::canvas_for(int x, int y) const {
    const int margin = std::min(
        {x - area_.x, y - area_.y, area_.x + area_.width - x - tile_size, area_.y + area_.height - y - tile_size});
    return margin >= 0 ? &whole_ : margin > -tile_size ? &clipped_ : nullptr;
}

void Painter::cell(const Sheet* sheet, Cell cell, const Palette& palette, int x, int y, std::uint8_t alpha) const {
    const auto masks = sheet == nullptr ? 0 : sheet->masks_of(cell);
    const Canvas* canvas = canvas_for(x, y);
    if (masks == 0 || canvas == nullptr) return;

    Box source{cell.column * cell_width, cell.row * tile_size, tile_size, tile_size};
    for (std::size_t mask = 0; mask < palette.size(); ++mask) {
        source.x += tile_size;
        if ((masks >> mask & 1U) == 0) continue;
        auto tint = colors_[palette[mask]];
        tint.a = canvas::scaled(tint.a, alpha);
        canvas->image(sheet->image, source.rect(), Box{x, y, tile_size, tile_size}.rect(), tint);
    }
}

void Painter::tile(const Layer& layer, const Tile& tile, int x, int y, double seconds) const {
    if (tile.baked_in == shades_of(tile.palette, colors_)) {
        const Box source{0, static_cast<int>(&tile - layer.tiles.data()) * tile_size, tile_size, tile_size};
        if (const Canvas* canvas = canvas_for(x, y))
            canvas->image(layer.baked, source.rect(), Box{x, y, tile_size, tile_size}.rect());
        return;
    }
    const int frame = tile.frames > 1 ? static_cast<int>(std::fmod(seconds * tile.frame_rate, tile.frames)) : 0;
    cell(layer.sheet, {tile.cell.column + frame * tile.frame_step.column, tile.cell.row + frame * tile.frame_step.row},
         tile.palette, x, y);
}

void Painter::event(const Event& event) const {
    const auto& borrowed = event.outfit_palette;
    cell(event.sheet, event.cell, borrowed ? *borrowed : event.palette.value_or(no_palette),
         to_pixels(event.position.x), to_pixels(event.position.y), borrowed ? 255 : event.alpha);
}

void Painter::parallax(const Parallax* parallax, double seconds) const {
    if (parallax == nullptr) return;
    for (const auto& backdrop : *parallax) {
        const auto [width, height] = backdrop.image->size;
        const double travel = backdrop.drift * seconds + static_cast<double>(backdrop.follow) * area_.x;
        const int shift = (static_cast<int>(std::fmod(std::floor(travel), width)) + width) % width;
        for (int x = area_.x - shift; x < area_.x + area_.width; x += width)
            clipped_.image(backdrop.image, Box{0, 0, width, height}.rect(),
                           Box{x, area_.y + area_.height - height, width, height}.rect());
    }
}

}  // namespace limn::world
