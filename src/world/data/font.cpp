#include "world/data/font.hpp"

#include <algorithm>

#include "atlas/characters.hpp"
#include "atlas/layout.hpp"

namespace limn::world {
namespace {

constexpr int rows_per_column = 32;
constexpr Size cell{2 * tile_size, tile_size + accent_room};  // Wide enough for a ligature.
constexpr int cells_across = 32;

struct Letter {
    Image image{cell};
    int width = 0;
};
using Letters = std::map<char32_t, Letter>;

struct Accent {
    std::u32string_view marks;
    std::string_view pixels;  ///< Two rows of three.
    bool below = false;
};

constexpr Accent accents[] = {
    {U"\u0301", "..#.#."},                          // Acute
    {U"\u0300", "#...#."},                          // Grave
    {U"\u0302", ".#.#.#"},                          // Circumflex
    {U"\u030C\u0306", "#.#.#."},                    // Caron, breve
    {U"\u0308\u030B", "...#.#"},                    // Diaeresis, double acute
    {U"\u0303\u0304", "...###"},                    // Tilde, macron
    {U"\u030A\u0307", "....#."},                    // Ring, dot
    {U"\u0327\u0326\u0328\u0323", "....#.", true},  // Cedilla, comma, ogonek, dot below
};

/// Where Unicode keeps the accented letters of Europe, and those of Vietnamese.
constexpr std::pair<char32_t, char32_t> accented_blocks[] = {{0xC0, 0x21B}, {0x1EA0, 0x1EF9}};

constexpr std::pair<std::u32string_view, std::string_view> look_alikes[] = {
    {U"‘’‚´", "'"}, {U"“”„", "\""}, {U"«", "<<"}, {U"»", ">>"}, {U"‐‑–—−", "-"}, {U"…", "..."}, {U"\u00A0\u202F", " "},
    {U"œ", "oe"},   {U"Œ", "OE"},   {U"æ", "ae"}, {U"Æ", "AE"}, {U"ß", "ss"},    {U"ø", "o"},   {U"Ø", "O"},
    {U"ł", "l"},    {U"Ł", "L"},    {U"ı", "i"},  {U"đð", "d"}, {U"ĐÐ", "D"},    {U"¡", "!"},   {U"×", "x"},
};

int usual_width(char c) {
    const auto among = [c](std::string_view letters) { return letters.find(c) != std::string_view::npos; };
    if (among("!',.:;il`|")) return 1;
    if (among("()[]1fjt")) return 2;
    if (among("MWmw")) return 5;
    return among("#%&/@\\_~7eo") || (c >= 'A' && c <= 'Z' && !among("ITXY")) ? 4 : 3;
}

/// Its width is that of its ink.
Letter cut_letter(const Sheet& sheet, Cell source) {
    Letter letter;
    if ((sheet.masks_of(source) & 1U) == 0) return letter;
    for (int y = 0; y < tile_size; ++y)
        for (int x = 0; x < tile_size; ++x) {
            const auto texel = sheet.image->at(source.column * cell_width + tile_size + x, source.row * tile_size + y);
            letter.image.at(x, y + accent_room) = texel;
            if (texel.a != 0) letter.width = std::max(letter.width, x + 1);
        }
    return letter;
}

Letters cut_letters(const Sheet& sheet, const Settings& settings) {
    Letters letters;
    for (char32_t code = ' '; code < static_cast<char32_t>(std::max(sheet.cells.width, 4) * rows_per_column); ++code) {
        const auto number = static_cast<int>(code);
        auto letter = cut_letter(sheet, {number / rows_per_column, number % rows_per_column});
        const bool is_ascii = code <= '~';
        if (is_ascii && (!settings.measure_font || letter.width == 0))
            letter.width = usual_width(static_cast<char>(code));
        if (letter.width == 0) continue;
        if (const auto set = settings.font_widths.find(code); set != settings.font_widths.end())
            letter.width = set->second;
        letters[code] = std::move(letter);
    }
    letters['$'] = letters[' '];
    return letters;
}

void paste(Image& onto, int left, int top, const Image& image) {
    for (int y = 0; y < image.size.height; ++y)
        for (int x = 0; x < std::min(image.size.width, onto.size.width - left); ++x)
            if (image.at(x, y).a != 0) onto.at(left + x, top + y) = image.at(x, y);
}

Letter joined(const Letters& letters, std::string_view parts) {
    Letter whole{.width = -1};
    for (const char part : parts) {
        const auto& letter = letters.at(static_cast<char32_t>(part));
        paste(whole.image, whole.width + 1, 0, letter.image);
        whole.width += letter.width + 1;
    }
    return whole;
}

int top_of(const Letter& letter) {
    const auto& pixels = letter.image.pixels;
    return static_cast<int>(std::ranges::find_if(pixels, [](Rgba p) { return p.a != 0; }) - pixels.begin()) /
           cell.width;
}

Letter accented(const Letter& plain, const Accent& accent) {
    constexpr int accent_width = 3;
    Letter letter{.width = std::max(plain.width, accent_width)};
    paste(letter.image, (letter.width - plain.width) / 2, 0, plain.image);
    const int left = (letter.width - accent_width) / 2;
    const int top = accent.below ? cell.height - 2 : std::max(top_of(plain) - 3, 0);
    for (int i = 0; i < std::ssize(accent.pixels); ++i)
        if (accent.pixels[static_cast<std::size_t>(i)] == '#')
            letter.image.at(left + i % accent_width, top + i / accent_width) = {255, 255, 255};
    return letter;
}

/// There is room for one mark: the last that has a picture.
Letter with_marks(const Letters& letters, char32_t base, std::u32string_view marks) {
    auto plain = letters.at(base);
    for (; !marks.empty(); marks.remove_suffix(1)) {
        const auto* accent = std::ranges::find_if(
            accents, [&](const Accent& one) { return one.marks.find(marks.back()) != one.marks.npos; });
        if (accent == std::end(accents)) continue;
        const bool replaces_dot = (base == 'i' || base == 'j') && !accent->below;
        if (replaces_dot)
            std::fill_n(plain.image.pixels.begin(), top_of(letters.at('n')) * cell.width, Rgba{0, 0, 0, 0});
        return accented(plain, *accent);
    }
    return plain;
}

void add_missing_letters(Letters& letters) {
    for (const auto& [first, last] : accented_blocks)
        for (auto code = first; code <= last; ++code)
            if (const auto parts = atlas::parts_of(code); parts[0] <= 'z')
                letters.try_emplace(code, with_marks(letters, parts[0], parts.substr(1)));
    for (const auto& [codes, parts] : look_alikes)
        for (const auto code : codes) letters.try_emplace(code, joined(letters, parts));
}

}  // namespace

atlas::Atlas make_font(const Sheet& sheet, const Settings& settings) {
    auto letters = cut_letters(sheet, settings);
    add_missing_letters(letters);

    Image page{{cells_across * cell.width, (static_cast<int>(letters.size()) / cells_across + 1) * cell.height}};
    atlas::FontDesc font{.metrics = {.line_height = cell.height + 1, .line_gap = 1, .baseline = cell.height},
                         .grid = true};
    // A mark that joins no letter takes no room, unless the sheet has it.
    for (char32_t mark = 0x300; mark <= 0x36F; ++mark) font.glyphs.push_back({.code = mark});
    for (int index = 0; const auto& [code, letter] : letters) {
        const atlas::Region region{index % cells_across * cell.width, index / cells_across * cell.height, cell.width,
                                   cell.height};
        paste(page, region.x, region.y, letter.image);
        font.glyphs.push_back({.code = code, .region = region, .advance = letter.width + 1});
        if (code == '?') font.stand_in = font.glyphs.back();
        ++index;
    }
    return {.pages = {Shared{std::move(page)}}, .fonts = {{0, atlas::Font{std::move(font)}}}};
}

float text_width(const atlas::Atlas& font, std::string_view text) {
    return std::max(atlas::lay_out(font, text).width - 1, 0.F);
}

std::vector<std::string> wrapped(const atlas::Atlas& font, std::string text, float width) {
    std::ranges::replace(text, '$', ' ');
    const auto layout = atlas::lay_out(font, text, {.wrap = std::max(width, 1.F) + 1});
    std::vector<std::string> lines;
    std::size_t begin = 0;
    std::size_t end = 0;
    std::uint32_t characters = 0;
    for (std::size_t i = 1; i < layout.quads.size(); ++i) {
        if (layout.quads[i].y == layout.quads[i - 1].y) continue;
        for (; characters < layout.quads[i].index; ++characters) take_letter(*find_font(font), text, end);
        lines.push_back(text.substr(begin, end - begin));
        begin = end;
    }
    lines.push_back(text.substr(begin));
    return lines;
}

}  // namespace limn::world
