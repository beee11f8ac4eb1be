#include "atlas/assemble.hpp"

#include <fmt/core.h>
#include <stb_rect_pack.h>

#include <algorithm>
#include <cmath>

#include "core/limits.hpp"

namespace limn::atlas {
namespace {

constexpr int margin = 1;
constexpr Rgba white{255, 255, 255, 255};
constexpr Rgba clear_white{255, 255, 255, 0};

/// Gives each region a place, and returns the size of the page. Nothing when they fit on none.
std::optional<Size> place(std::span<Region* const> regions) {
    constexpr int most = limn::limits::image_side;
    constexpr int width_step = 16;
    std::vector<stbrp_rect> rects;
    double area = 0;
    int width = 0;
    for (const Region* region : regions) {
        const auto& rect =
            rects.emplace_back(stbrp_rect{.w = region->width + 2 * margin, .h = region->height + 2 * margin});
        area += static_cast<double>(rect.w) * rect.h;
        width = std::max(width, rect.w);
    }
    if (area > double{most} * most) return std::nullopt;
    width = (std::max(width, static_cast<int>(std::sqrt(area * 1.1))) / width_step + 1) * width_step;

    for (width = std::min(width, most);; width = std::min(2 * width, most)) {
        std::vector<stbrp_node> nodes(static_cast<std::size_t>(width));
        stbrp_context context;
        stbrp_init_target(&context, width, most, nodes.data(), width);
        if (stbrp_pack_rects(&context, rects.data(), static_cast<int>(rects.size())) != 0) break;
        if (width == most) return std::nullopt;
    }
    int height = 0;
    for (std::size_t index = 0; index < rects.size(); ++index) {
        regions[index]->x = rects[index].x + margin;
        regions[index]->y = rects[index].y + margin;
        height = std::max(height, rects[index].y + rects[index].h);
    }
    return Size{width, height};
}

/// Repeats the picture's edge into the margin.
void paint_sprite(const Image& picture, const Region& region, Image& page) {
    for (int y = -margin; y < region.height + margin; ++y)
        for (int x = -margin; x < region.width + margin; ++x)
            page.at(region.x + x, region.y + y) =
                picture.at(std::clamp(x, 0, region.width - 1), std::clamp(y, 0, region.height - 1));
}

void paint_glyph(const Pieces::LooseFont& font, Glyph& glyph, Image& page) {
    auto alpha = font.coverage[static_cast<std::size_t>(std::exchange(glyph.page, 0))].begin();
    const auto& region = glyph.region;
    for (int y = 0; y < region.height; ++y)
        for (int x = 0; x < region.width; ++x) page.at(region.x + x, region.y + y).a = *alpha++;
}

template <class Visit>
void each_glyph(FontDesc& font, Visit visit) {
    for (auto& glyph : font.glyphs) visit(glyph);
    if (font.stand_in) visit(*font.stand_in);
}

}  // namespace

Result<Atlas> assemble(Pieces pieces) {
    Atlas atlas;
    for (const auto& [name, image] : pieces.sprites)
        add_sprite(atlas, {.name = name, .region = {0, 0, image->size.width, image->size.height}, .size = image->size});

    Region white_pixel{0, 0, 1, 1};
    std::vector<Region*> regions{&white_pixel};
    for (auto& sprite : atlas.sprites) regions.push_back(&sprite.region);
    for (auto& entry : pieces.fonts)
        each_glyph(entry.second.desc, [&](Glyph& glyph) {
            if (glyph.region.width > 0) regions.push_back(&glyph.region);
        });
    const auto size = place(regions);
    if (!size) return failure(fmt::format("the pictures do not fit in one {0}x{0} image", limn::limits::image_side));

    Image page{*size, clear_white};
    paint_sprite(Image{{1, 1}, white}, white_pixel, page);
    for (const auto& [name, image] : pieces.sprites) paint_sprite(*image, find_sprite(atlas, name)->region, page);
    for (auto& entry : pieces.fonts) {
        each_glyph(entry.second.desc, [&](Glyph& glyph) { paint_glyph(entry.second, glyph, page); });
        atlas.fonts.emplace(entry.first, std::move(entry.second.desc));
    }
    atlas.pages.emplace_back(std::move(page));
    atlas.white_pixel = white_pixel;
    return atlas;
}

}  // namespace limn::atlas
