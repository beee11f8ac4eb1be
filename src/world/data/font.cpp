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
    std::string_view pixels;  ///< Two rows of three.
    std::u32string_view letters;
    std::string_view bases;
    bool below = false;
};

constexpr Accent accents[] = {
    {"..#.#.", U"áéíóúýćńśźĺŕÁÉÍÓÚÝĆŃŚŹĹŔ", "aeiouycnszlrAEIOUYCNSZLR"},
    {"#...#.", U"àèìòùÀÈÌÒÙ", "aeiouAEIOU"},
    {".#.#.#", U"âêîôûÂÊÎÔÛ", "aeiouAEIOU"},
    {"#.#.#.", U"čďěňřšťžăğČĎĚŇŘŠŤŽĂĞ", "cdenrstzagCDENRSTZAG"},
    {"...#.#", U"äëïöüÿőűÄËÏÖÜŸŐŰ", "aeiouyouAEIOUYOU"},
    {"...###", U"ãñõāēīōūÃÑÕĀĒĪŌŪ", "anoaeiouANOAEIOU"},
    {"....#.", U"åůżėÅŮŻĖİ", "auzeAUZEI"},
    {"....#.", U"çşșţțąęÇŞȘŢȚĄĘ", "cssttaeCSSTTAE", true},
};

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

Letter accented(const Letters& letters, char base, const Accent& accent) {
    constexpr int accent_width = 3;
    auto plain = letters.at(static_cast<char32_t>(base));
    // The accent takes the place of the dot.
    if (base == 'i') std::fill_n(plain.image.pixels.begin(), top_of(letters.at('n')) * cell.width, Rgba{0, 0, 0, 0});

    Letter letter{.width = std::max(plain.width, accent_width)};
    paste(letter.image, (letter.width - plain.width) / 2, 0, plain.image);
    const int top = accent.below ? cell.height - 2 : std::max(top_of(plain) - 3, 0);
    for (int i = 0; i < std::ssize(accent.pixels); ++i)
        if (accent.pixels[static_cast<std::size_t>(i)] == '#')
            letter.image.at((letter.width - accent_width) / 2 + i % accent_width, top + i / accent_width) = {255, 255,
                                                                                                             255};
    return letter;
}

void add_missing_letters(Letters& letters) {
    for (const auto& accent : accents)
        for (std::size_t i = 0; i < accent.letters.size(); ++i)
            letters.try_emplace(accent.letters[i], accented(letters, accent.bases[i], accent));
    for (const auto& [codes, parts] : look_alikes)
        for (const auto code : codes) letters.try_emplace(code, joined(letters, parts));
    // An accent typed as a character of its own takes no room.
    for (char32_t code = 0x300; code <= 0x32F; ++code) letters.try_emplace(code, Letter{.width = -1});
}

}  // namespace

atlas::Atlas make_font(const Sheet& sheet, const Settings& settings) {
    auto letters = cut_letters(sheet, settings);
    add_missing_letters(letters);

    Image page{{cells_across * cell.width, (static_cast<int>(letters.size()) / cells_across + 1) * cell.height}};
    atlas::Grid grid{.cell = cell};
    for (const auto& entry : letters) {
        const auto index = static_cast<int>(grid.widths.size());
        paste(page, index % cells_across * cell.width, index / cells_across * cell.height, entry.second.image);
        grid.widths.push_back(static_cast<std::uint8_t>(entry.second.width + 1));
    }
    auto font = atlas::grid_letters(Shared{std::move(page)}, grid).value_or(atlas::Atlas{});

    // The grid holds only the letters there are, so each cell is now given its own code.
    auto desc = font.fonts[0].desc();
    desc.glyphs.resize(letters.size());
    auto glyph = desc.glyphs.begin();
    for (const auto& entry : letters) {
        glyph->code = entry.first;
        if (entry.first == '?') desc.stand_in = *glyph;
        ++glyph;
    }
    font.fonts[0] = atlas::Font{std::move(desc)};
    return font;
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
        for (; characters < layout.quads[i].index; ++characters) atlas::take_character(text, end);
        lines.push_back(text.substr(begin, end - begin));
        begin = end;
    }
    lines.push_back(text.substr(begin));
    return lines;
}

}  // namespace limn::world
