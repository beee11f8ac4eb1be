#include "atlas/bmfont.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace limn::atlas {
namespace {

using Channel = std::uint8_t Rgba::*;

/// Indexed by `Character::channels`, where that is a single channel.
constexpr Channel packed_channels[] = {nullptr, &Rgba::b, &Rgba::g, nullptr, &Rgba::r,
                                       nullptr, nullptr,  nullptr,  &Rgba::a};

/// White, with one channel as its alpha, so that the text's colour can tint it.
Shared<Image> coverage_from(Image page, Channel channel) {
    for (auto& pixel : page.pixels) pixel = {255, 255, 255, pixel.*channel};
    return Shared{std::move(page)};
}

Shared<Image> drawable(const Shared<Image>& page, const BmFont::Common& common) {
    const auto opaque_grey = [](Rgba pixel) { return pixel.a == 255 && pixel.r == pixel.g && pixel.g == pixel.b; };
    if (std::ranges::all_of(page->pixels, opaque_grey)) return coverage_from(*page, &Rgba::r);
    // An artist may have painted over a page since it was exported.
    const auto black = [](Rgba pixel) { return pixel.a == 0 || (pixel.r | pixel.g | pixel.b) == 0; };
    return common.zero_colour && std::ranges::all_of(page->pixels, black) ? coverage_from(*page, &Rgba::a) : page;
}

std::map<int, Shared<Image>> load_pages(const BmFont& records, Report& report, const PageLoader& load) {
    std::map<int, Shared<Image>> images;
    const auto own_stem = records.pages.size() == 1 ? OwnStem::allowed : OwnStem::refused;
    const auto stated = records.common->page_size;
    for (const auto& [id, page] : records.pages) {
        const auto& image = images[id] = load(page.file, page.span, own_stem);
        if (image && image->size.area() > 1 && stated.area() > 0 && image->size != stated)
            report.warning("page-size", page.span,
                           fmt::format("the image is {}x{}, but scaleW and scaleH say {}x{}", image->size.width,
                                       image->size.height, stated.width, stated.height),
                           "export the font again if its image was resized");
    }
    return images;
}

}  // namespace

Atlas atlas_of(BmFont records, Span file, Report& report, const PageLoader& load) {
    if (!records.common) {
        report.error("missing-key", file, "the font has no 'common' record", "export it again");
        return {};
    }
    const auto& common = *records.common;
    if (records.pages.empty()) records.pages[0].span = common.span;
    if (records.characters.empty()) report.warning("no-glyphs", file, "the font has no characters", "export it again");
    const auto images = load_pages(records, report, load);

    Atlas atlas;
    std::map<std::pair<const Image*, int>, int> page_indexes;
    FontDesc font{
        .metrics = {.line_height = static_cast<float>(common.line_height), .baseline = static_cast<float>(common.base)},
        .pairs = std::move(records.pairs)};
    for (auto& [glyph, channels, span] : records.characters) {
        const auto image = images.find(glyph.page);
        if (image == images.end()) {
            report.error("unknown-page", span, fmt::format("the font has no page {}", glyph.page),
                         "add a 'page' record with that id");
            continue;
        }
        if (!image->second) continue;
        check_overhang(glyph.region, image->second, span, report);

        const Channel channel = common.packed && channels <= 8 ? packed_channels[channels] : nullptr;
        const auto [index, is_new] = page_indexes.try_emplace({image->second.get(), channel ? channels : 0},
                                                              static_cast<int>(atlas.pages.size()));
        if (is_new)
            atlas.pages.push_back(channel ? coverage_from(*image->second, channel) : drawable(image->second, common));
        glyph.page = index->second;

        font.metrics.mono_width = std::max(font.metrics.mono_width, static_cast<float>(glyph.advance));
        if (glyph.code == BmFont::stand_in_code)
            font.stand_in = glyph;
        else if (glyph.code == ' ')
            font.metrics.space_width = static_cast<float>(glyph.advance);
        else if (glyph.code > ' ')
            font.glyphs.push_back(glyph);
    }
    if (atlas.pages.empty()) atlas.pages.push_back(images.begin()->second);
    atlas.fonts.emplace(0, std::move(font));
    return atlas;
}

}  // namespace limn::atlas
