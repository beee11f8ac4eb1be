#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "core/text.hpp"
#include "world/data/reader.hpp"

namespace limn::world {
namespace {

constexpr Rgba white{255, 255, 255};

constexpr std::size_t digits = 6;

std::optional<Rgba> hex_color(std::string_view word) {
    const auto hex = word.substr(word.starts_with('#') ? 1 : 0, digits);
    unsigned value = 0;
    if (std::from_chars(hex.data(), hex.data() + hex.size(), value, 16).ptr - hex.data() != digits) return std::nullopt;
    return Rgba{static_cast<std::uint8_t>(value >> 16U), static_cast<std::uint8_t>(value >> 8U),
                static_cast<std::uint8_t>(value)};
}

Rgba read_color(const File& file) {
    const auto lines = lines_of(file.source.text);
    const auto word = lines.empty() ? std::string_view{file.source.text} : lines[0].text;
    if (const auto color = hex_color(word)) return *color;
    file.warn("bad-color", word, "this is not a colour, so it is white", "write six hexadecimal digits: FF8800");
    return white;
}

/// The colour of a palette's entry such as `#FF8800`.
std::optional<Rgba> written_out(std::string_view name) {
    return name.starts_with('#') && name.size() == 1 + digits ? hex_color(name) : std::nullopt;
}

Palette read_palette(const File& file) {
    auto palette = fallback_palette;
    auto lines = lines_of(file.source.text);
    for (std::size_t i = 0; i < std::min(lines.size(), palette.size()); ++i) {
        lines[i].drop_comment(1);
        const auto word = lines[i].text;
        if (!written_out(word) && (word.starts_with('#') || (word.size() == digits && hex_color(word))) &&
            !file.reading.has(Kind::color, normal_name(word))) {
            file.warn("bad-color", word, "this is not a colour, so it is white",
                      "write one colour a line: #RRGGBB, or the name of a .bclr file");
            palette[i] = no_palette[i];
            continue;
        }
        palette[i] = load_color(file.reading, written_out(word) ? std::string{word} : file.refer(Kind::color, word));
    }
    return palette;
}

Sheet cut_sheet(const Shared<Image>& image) {
    Sheet sheet{image, {image->size.width / cell_width, image->size.height / tile_size}};
    sheet.masks.resize(sheet.cells.area());
    for (int y = 0; y < sheet.cells.height * tile_size; ++y)
        for (int x = 0; x < sheet.cells.width * cell_width; ++x)
            if (const int square = x % cell_width / tile_size; square > 0 && image->at(x, y).a != 0)
                sheet.masks[sheet.place_of({x / cell_width, y / tile_size})] |=
                    static_cast<std::uint8_t>(1 << (square - 1));
    return sheet;
}

Parallax read_parallax(const File& file) {
    Parallax parallax;
    for (auto& line : lines_of(file.source.text)) {
        line.drop_comment(1);
        const auto depth = static_cast<double>(parallax.size() + 1);
        const auto drift = starts_with_number(line[1]) ? leading_number(line[1]) : 4 * depth;
        if (auto image = file.reading.image_named(file.refer(Kind::image, line[0])))
            parallax.push_back({image, static_cast<float>(drift), static_cast<float>(file.number(line[2]))});
    }
    return parallax;
}

}  // namespace

std::uint32_t load_color(Reading& reading, const std::string& name) {
    auto& colors = reading.data.colors;
    const auto [entry, is_new] = reading.data.color_indexes.emplace(name, colors.size());
    if (is_new) {
        const auto* source = reading.open(Kind::color, name);
        colors.push_back(source == nullptr ? written_out(name).value_or(white)
                                           : read_color({reading, {Kind::color, name}, *source}));
    }
    return entry->second;
}

Palette load_palette(Reading& reading, const std::string& name) {
    const auto* palette = load(reading, Kind::palette, name, reading.data.palettes, read_palette);
    return palette == nullptr ? fallback_palette : *palette;
}

const Sheet* load_sheet(Reading& reading, const std::string& name) {
    const auto [entry, is_new] = reading.data.sheets.try_emplace(name);
    if (is_new)
        if (const auto image = reading.image_named(name)) entry->second = cut_sheet(image);
    return entry->second.image ? &entry->second : nullptr;
}

const Parallax* load_parallax(Reading& reading, const std::string& name) {
    if (!reading.data.settings.parallax) return nullptr;
    return load(reading, Kind::parallax, name, reading.data.parallaxes, read_parallax);
}

Hitbox read_hitbox(const File& file) {
    constexpr std::size_t side = tile_size;
    constexpr std::string_view help = "write 8 lines of 8 characters: '@' blocks, 'O' passes, '.' is undecided";
    Hitbox hitbox;
    std::size_t y = 0;
    for (std::string_view text = file.source.text; !text.empty();) {
        const auto line = take_line(text);
        const auto row = line.substr(0, line.find_last_not_of(blanks) + 1);
        // Spaces are undecided pixels, so a line of exactly eight characters is a row whatever it looks like.
        if (line.size() != side && (row.empty() || is_comment(row))) continue;
        if (line.size() < side || row.size() > side)
            file.warn("bad-hitbox", row, fmt::format("this row has {} characters", row.size()), std::string{help});
        else if (const auto odd = row.find_first_not_of("@O0. "); odd != std::string_view::npos)
            file.warn("bad-hitbox", row.substr(odd, 1), "this character neither blocks nor passes", std::string{help});

        for (std::size_t x = 0; y < side && x < std::min(row.size(), side); ++x) {
            const auto bit = std::uint64_t{1} << (y * side + x);
            if (row[x] == '@') hitbox.blocks |= bit;
            if (row[x] == 'O' || row[x] == '0') hitbox.passes |= bit;
        }
        ++y;
    }
    if (y != side)
        file.reading.report.warning("bad-hitbox", file.source.start(), fmt::format("this hitbox has {} rows", y),
                                    std::string{help});
    return hitbox;
}

}  // namespace limn::world
