#include "world/data/bake.hpp"

#include "canvas/color.hpp"

namespace limn::world {
namespace {

/// Into the square of `baked` that starts at row `top`. False if two masks share a pixel.
bool bake(const Sheet& sheet, Cell cell, const Shades& shades, Image& baked, int top) {
    const unsigned masks = sheet.masks_of(cell);
    for (std::size_t mask = 0; mask < shades.size(); ++mask) {
        if ((masks >> mask & 1U) == 0) continue;
        const int left = cell.column * cell_width + static_cast<int>(mask + 1) * tile_size;
        for (int y = 0; y < tile_size; ++y) {
            for (int x = 0; x < tile_size; ++x) {
                const Rgba pixel = canvas::tinted(sheet.image->at(left + x, cell.row * tile_size + y), shades[mask]);
                if (pixel.a != 0 && std::exchange(baked.at(x, top + y), pixel).a != 0) return false;
            }
        }
    }
    return masks != 0;
}

}  // namespace

void bake_tiles(Layer& layer, std::span<const Rgba> colors) {
    if (layer.sheet == nullptr || layer.tiles.empty()) return;
    Image baked{{tile_size, tile_size * static_cast<int>(layer.tiles.size())}};
    for (int top = 0; Tile & tile : layer.tiles) {
        const Shades shades = shades_of(tile.palette, colors);
        if (tile.frames == 1 && bake(*layer.sheet, tile.cell, shades, baked, top)) tile.baked_in = shades;
        top += tile_size;
    }
    layer.baked = Shared{std::move(baked)};
}

}  // namespace limn::world
