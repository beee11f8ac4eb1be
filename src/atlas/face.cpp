#include <fmt/core.h>
#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_DRIVER_H
#include FT_MODULE_H
#include FT_TRUETYPE_TABLES_H
#include FT_TRUETYPE_TAGS_H

#include <algorithm>
#include <cmath>
#include <memory>
#include <set>

#include "atlas/assemble.hpp"
#include "atlas/characters.hpp"
#include "atlas/face_kerning.hpp"
#include "atlas/limits.hpp"
#include "core/limits.hpp"

namespace limn::atlas {
namespace {

struct Block {
    char32_t first;
    char32_t last;
    int up_to_size = limits::font_size;  ///< Large text is short, and whole alphabets of it would fill memory.
};

constexpr int body_size = 64;
constexpr Block common_blocks[] = {
    {0x20, 0x7E},               // ASCII
    {0xA0, 0xFF},               // Latin-1
    {0x100, 0x17F, body_size},  // Latin Extended-A
    {0x218, 0x21B, body_size},  // Romanian
    {0x384, 0x3CE, body_size},  // Greek
    {0x400, 0x45F, body_size},  // Cyrillic
    {0x490, 0x491, body_size},  // Ukrainian
    {0x2010, 0x2026},           // Dashes, quotes, bullets, ellipsis
    {0x20AC, 0x20AC},           // Euro
    {0x2122, 0x2122},           // Trade mark
    {0x2190, 0x2193},           // Arrows
    {0x2212, 0x2212},           // Minus
};

/// The characters wanted at a size that the face has, by glyph id.
using Repertoire = std::map<std::uint32_t, std::set<char32_t>>;

Repertoire repertoire_of(FT_Face face, int size, std::string_view text) {
    constexpr char32_t symbol_page = 0xF000;
    const bool symbols = face->charmap && face->charmap->encoding == FT_ENCODING_MS_SYMBOL;
    Repertoire repertoire;
    const auto want = [&](char32_t code) {
        const auto id = FT_Get_Char_Index(face, symbols && code < 0x100 ? symbol_page + code : code);
        if (id != 0 && code >= ' ') repertoire[id].insert(code);
    };
    for (const auto& block : common_blocks)
        for (char32_t code = block.first; code <= block.last && size <= block.up_to_size; ++code) want(code);
    const auto both_spellings = std::string{text} + composed(text);
    for (std::size_t at = 0; at < both_spellings.size();) want(take_character(both_spellings, at));
    return repertoire;
}

std::string table_of(FT_Face face, FT_ULong tag) {
    FT_ULong length = 0;
    if (FT_Load_Sfnt_Table(face, tag, 0, nullptr, &length) != 0) return {};
    std::string bytes(length, '\0');
    FT_Load_Sfnt_Table(face, tag, 0, reinterpret_cast<FT_Byte*>(bytes.data()), &length);
    return bytes;
}

int pixels(FT_Pos sixty_fourths) {
    return static_cast<int>(std::clamp<FT_Pos>((sixty_fourths + 32) >> 6, -limits::measure, limits::measure));
}

/// The rectangle spans the advance as well as the ink. Monospace then centres a letter as it was designed, and a
/// `.gorilla` file, which has no bearings, holds it as it is.
std::optional<Glyph> render_glyph(FT_Face face, std::uint32_t id, Pieces::LooseFont& font) {
    constexpr int most_ems = 8;
    const auto* slot = face->glyph;
    const int most = most_ems * face->size->metrics.y_ppem + 2;
    if (FT_Load_Glyph(face, id, FT_LOAD_NO_BITMAP | FT_LOAD_NO_AUTOHINT) != 0) return std::nullopt;
    const int width = static_cast<int>(slot->bitmap.width);
    const int height = static_cast<int>(slot->bitmap.rows);
    Glyph glyph{.page = static_cast<int>(font.coverage.size()), .advance = pixels(slot->advance.x)};
    if (std::max({width, height, glyph.advance, std::abs(slot->bitmap_left), std::abs(slot->bitmap_top)}) > most ||
        FT_Render_Glyph(face->glyph, FT_RENDER_MODE_NORMAL) != 0)
        return std::nullopt;

    auto& coverage = font.coverage.emplace_back();
    const auto& ink = slot->bitmap;
    if (ink.width == 0 || ink.rows == 0) return glyph;
    glyph.left = std::min(slot->bitmap_left, 0);
    glyph.top = static_cast<int>(font.desc.metrics.baseline) - slot->bitmap_top;
    glyph.region.width = std::max(slot->bitmap_left + static_cast<int>(ink.width), glyph.advance) - glyph.left;
    glyph.region.height = static_cast<int>(ink.rows);
    coverage.resize(Size{glyph.region.width, glyph.region.height}.area());
    for (int y = 0; y < glyph.region.height; ++y)
        std::copy_n(ink.buffer + y * ink.pitch, ink.width,
                    coverage.begin() + y * glyph.region.width + slot->bitmap_left - glyph.left);
    return glyph;
}

Result<std::vector<KerningPair>> pairs_of(FT_Face face, const Repertoire& repertoire) {
    std::vector<std::uint32_t> ids;
    for (const auto& entry : repertoire) ids.push_back(entry.first);
    const auto found = kerning_among(ids, table_of(face, TTAG_GPOS), table_of(face, TTAG_kern));
    if (!found) return failure(found.error());

    std::vector<KerningPair> pairs;
    for (const auto& pair : *found) {
        const auto amount = static_cast<std::int16_t>(pixels(FT_MulFix(pair.units, face->size->metrics.x_scale)));
        if (amount == 0) continue;
        for (const auto left : repertoire.at(ids[pair.left]))
            for (const auto right : repertoire.at(ids[pair.right])) pairs.push_back({left, right, amount});
    }
    return pairs;
}

/// `room` is how many more pixels can fit on a page.
Result<Pieces::LooseFont> render_font(FT_Face face, int size, std::string_view text, std::ptrdiff_t& room) {
    if (size < 1 || size > limits::font_size)
        return failure(fmt::format("its size must be from 1 to {} pixels, not {}", limits::font_size, size));
    if (!FT_IS_SCALABLE(face) || FT_Set_Pixel_Sizes(face, 0, static_cast<FT_UInt>(size)) != 0)
        return failure("it has no outlines to scale");
    const auto repertoire = repertoire_of(face, size, text);
    auto pairs = pairs_of(face, repertoire);
    if (!pairs) return failure(pairs.error());

    const auto& line = face->size->metrics;
    Pieces::LooseFont font{.desc = {.pairs = std::move(*pairs)}};
    auto& metrics = font.desc.metrics;
    metrics.line_height = static_cast<float>(pixels(std::max(line.height, line.ascender - line.descender)));
    metrics.baseline = static_cast<float>(pixels(line.ascender));
    font.desc.stand_in = render_glyph(face, 0, font);
    for (const auto& [id, codes] : repertoire) {
        auto glyph = render_glyph(face, id, font);
        if (!glyph) return failure(fmt::format("its glyph for U+{:04X} is damaged", std::uint32_t{*codes.begin()}));
        for (const auto code : codes) {
            glyph->code = code;
            room -= std::ssize(font.coverage.back());
            if (code < 0x80) metrics.mono_width = std::max(metrics.mono_width, static_cast<float>(glyph->advance));
            if (code == ' ')
                metrics.space_width = static_cast<float>(glyph->advance);
            else
                font.desc.glyphs.push_back(*glyph);
        }
        if (room < 0) return failure("so many characters at this size do not fit in one image");
    }
    return font;
}

}  // namespace

Result<Pieces> rasterise(std::string_view bytes, const FaceOptions& options) {
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0) return failure("FreeType did not start");
    const std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> owner{library, FT_Done_FreeType};
    // Glyphs land on whole pixels, so stems are fitted across as well as down.
    const FT_UInt interpreter = TT_INTERPRETER_VERSION_35;
    FT_Property_Set(library, "truetype", "interpreter-version", &interpreter);

    FT_Face face = nullptr;
    if (FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes.data()), std::ssize(bytes), 0, &face) != 0)
        return failure("it is damaged or cut short");
    if (!face->charmap && face->num_charmaps > 0) FT_Set_Charmap(face, face->charmaps[0]);

    Pieces pieces;
    auto room = std::ptrdiff_t{limn::limits::image_side} * limn::limits::image_side;
    for (const int size : std::set(options.sizes.begin(), options.sizes.end())) {
        auto font = render_font(face, size, options.characters, room);
        if (!font) return failure(font.error());
        pieces.fonts[size] = std::move(*font);
    }
    return pieces;
}

}  // namespace limn::atlas
