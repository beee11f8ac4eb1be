#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "atlas/read.hpp"
#include "import/page.hpp"
#include "import/previews.hpp"

namespace limn::import {
namespace {

using atlas::Align;

constexpr float largest_cell = 256;
constexpr int face_size = 24;

Vec2 vector_of(Size size) { return {static_cast<float>(size.width), static_cast<float>(size.height)}; }

/// Of that size in the middle of `box`, on whole pixels.
Rect centred(Rect box, Vec2 size) {
    return {box.x + std::floor((box.width - size.x) / 2), box.y + std::floor((box.height - size.y) / 2), size.x,
            size.y};
}

class Specimen {
public:
    Specimen(Page& page, const atlas::Atlas& atlas, scene::Index index) : page_{page}, atlas_{atlas}, index_{index} {}

    void font(int number, const atlas::Font& font) {
        const auto& [line_height, line_gap, space, spacing, mono, baseline] = font.metrics();
        page_.heading(
            fmt::format("Font {}", number),
            fmt::format("line height {}     baseline {}     space {}     letter spacing {}     "
                        "monospace {}     {}     {}",
                        line_height, baseline, space, spacing, mono, counted(font.desc().glyphs.size(), "glyph"),
                        counted(font.desc().pairs.size(), "kerning pair")));
        sample(number, font);
        glyphs(font);
    }

    void animations() {
        if (atlas_.animations.empty()) return;
        page_.heading("Animations", "");
        for (int i = 0; const auto& animation : atlas_.animations) {
            double milliseconds = 0;
            for (const auto& frame : animation.frames) milliseconds += frame.milliseconds;
            sprite({.still = {index_, animation.frames[0].sprite}, .animation = i++}, animation.name,
                   fmt::format("{}, {} s", counted(animation.frames.size(), "frame"), milliseconds / 1000));
        }
    }

    void sprites() {
        if (atlas_.sprites.empty()) return;
        page_.heading("Sprites", "");
        for (int i = 0; const auto& each : atlas_.sprites)
            sprite({.still = {index_, i++}}, each.name, fmt::format("{} × {}", each.size.width, each.size.height));
    }

private:
    /// A line of text, ruled at its baseline.
    void sample(int number, const atlas::Font& font) {
        constexpr float padding = 12;
        scene::TextFigure text{.atlas = index_,
                               .parts = {{"The quick brown fox jumps over the lazy dog. AVATAR To 0123456789"}},
                               .style = {.font = number, .wrap = page_.width() - 2 * padding}};
        const auto layout = lay_out(atlas_, text.parts[0].text, text.style);
        if (layout.quads.empty()) return;
        const float height = std::ceil(std::max(layout.height, 0.0F));
        const auto box = page_.place({page_.width(), height + 2 * padding}, 4);
        if (!box) return;
        page_.fill(*box, paint(ink::slate));
        const float baseline = std::clamp(std::round(font.metrics().baseline), 0.0F, height);
        page_.fill({box->x, box->y + padding + baseline, box->width, 1}, paint({255, 200, 104, 90}));
        page_.add({box->x + padding, box->y + padding}, std::move(text));
    }

    /// Each over its code, in a cell that any of them fits.
    void glyphs(const atlas::Font& font) {
        const auto& glyphs = font.desc().glyphs;
        if (glyphs.empty()) return;
        int top = glyphs[0].top;
        int bottom = top + 1;
        int widest = 1;
        for (const auto& glyph : glyphs) {
            top = std::min(top, glyph.top);
            bottom = std::max(bottom, glyph.top + glyph.region.height);
            widest = std::max(widest, glyph.region.width);
        }
        const float zoom = std::min(1.0F, largest_cell / static_cast<float>(std::max(widest, bottom - top)));
        const auto zoomed = [&](int length) { return std::ceil(static_cast<float>(length) * zoom); };
        const Vec2 cell{std::max(zoomed(widest), Page::width_of(std::to_string(glyphs.back().code))) + 8,
                        zoomed(bottom - top) + 8};
        for (const auto& glyph : glyphs) {
            const auto box = page_.place({cell.x, cell.y + Page::line}, 4);
            if (!box) continue;
            page_.fill({box->x, box->y, cell.x, cell.y}, paint(ink::slate));
            page_.label({box->x, box->y + cell.y, cell.x}, std::to_string(glyph.code), ink::faint, Align::centre);
            Rect quad = centred(*box, {zoomed(glyph.region.width), zoomed(glyph.region.height)});
            quad.y = box->y + 4 + zoomed(glyph.top - top);
            if (quad.width > 0 && quad.height > 0)
                page_.picture(quad, atlas_.pages[static_cast<std::size_t>(glyph.page)], glyph.region);
        }
    }

    /// Small ones are enlarged by a whole number, and large ones shrunk.
    void sprite(scene::SpriteFigure figure, const std::string& name, std::string detail) {
        const Vec2 own = vector_of(atlas_.sprites[static_cast<std::size_t>(figure.still.sprite)].size);
        const float side = std::max({own.x, own.y, 1.0F});
        const float zoom = side > largest_cell ? largest_cell / side : std::clamp(std::floor(80 / side), 1.0F, 4.0F);
        if (zoom != 1) detail += fmt::format("  ({:.0f}%)", zoom * 100);
        const Vec2 size{std::ceil(own.x * zoom), std::ceil(own.y * zoom)};
        const float words = std::min(std::max(Page::width_of(name), Page::width_of(detail)), 2 * largest_cell);
        const Vec2 cell{std::ceil((std::max({size.x, words, 80.0F}) + 16) / 16) * 16, std::max(size.y, 80.0F) + 16};
        const auto box = page_.place({cell.x, cell.y + 2 * Page::line + 10}, 8);
        if (!box) return;

        const Rect stage{box->x, box->y, cell.x, cell.y};
        page_.fill(*box, paint(ink::panel));
        page_.checker(stage);
        page_.label({box->x + 8, box->y + cell.y + 5, cell.x - 16}, name, ink::text);
        page_.label({box->x + 8, box->y + cell.y + 5 + Page::line, cell.x - 16}, detail, ink::faint);
        const Rect shown = centred(stage, size);
        figure.size = size;
        page_.add({shown.x, shown.y}, figure);
    }

    Page& page_;
    const atlas::Atlas& atlas_;
    scene::Index index_;
};

}  // namespace

scene::Opened open_atlas(const std::filesystem::path& file, Loader& loader, const scene::ReadOptions& options) {
    auto read = atlas::read_atlas(file, loader, {}, {.face = {.sizes = {face_size}}});
    if (!read) return {};
    const Shared atlas{std::move(*read)};
    auto summary = fmt::format("{}     {}     {}", counted(atlas->fonts.size(), "font"),
                               counted(atlas->sprites.size(), "sprite"), counted(atlas->pages.size(), "image"));
    if (atlas->pages.size() == 1)
        summary += fmt::format(" of {} × {}", atlas->pages[0]->size.width, atlas->pages[0]->size.height);

    return open_page(file, {}, loader, options, [&](Page& page, scene::Opened& opened) {
        auto& atlases = opened.project.atlases;
        Specimen specimen{page, *atlas, static_cast<scene::Index>(atlases.size())};
        atlases.push_back({"ATLAS", atlas});
        page.title(file.filename(), summary);
        specimen.animations();
        specimen.sprites();
        for (const auto& [number, font] : atlas->fonts) specimen.font(number, font);
    });
}

}  // namespace limn::import
