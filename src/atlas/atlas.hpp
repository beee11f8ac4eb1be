#pragma once

#include <array>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "atlas/font.hpp"
#include "core/report.hpp"
#include "core/result.hpp"
#include "core/shared.hpp"
#include "limn/image.hpp"

namespace limn::atlas {

struct Sprite {
    std::string name;
    int page = 0;
    Region region;         ///< The size is that of the trimmed sprite, upright.
    bool rotated = false;  ///< Stored a quarter turn clockwise: it covers `height` across by `width` down.
    int left = 0;          ///< Where the trimmed pixels sit inside `size`.
    int top = 0;
    Size size;  ///< Before trimming: the sprite's size for layout.

    bool operator==(const Sprite&) const = default;
};

enum class Direction { forward, reverse, pingpong, pingpong_reverse };

struct AnimationFrame {
    int sprite = 0;  ///< An index into `Atlas::sprites`.
    int milliseconds = 100;

    bool operator==(const AnimationFrame&) const = default;
};

struct Animation {
    std::string name;
    std::vector<AnimationFrame> frames;  ///< In file order, whatever the direction. Never empty.
    Direction direction = Direction::forward;

    bool operator==(const Animation&) const = default;
};

using Palette = std::array<Rgba, 10>;

inline constexpr Palette default_palette{{{255, 255, 255},
                                          {0, 0, 0},
                                          {204, 204, 204},
                                          {254, 220, 129},
                                          {254, 138, 129},
                                          {123, 236, 110},
                                          {44, 192, 171},
                                          {199, 93, 142},
                                          {254, 254, 254},
                                          {13, 13, 13}}};

/// What every font and sheet format is read into. Each `page` in it is an index into `pages`.
struct Atlas {
    std::vector<Shared<Image>> pages;  ///< Straight alpha; a texel is multiplied by the text's colour.
    std::map<int, Font> fonts;
    std::vector<Sprite> sprites;                             ///< In file order. Grow it with `add_sprite`.
    std::map<std::string, int, std::less<>> sprite_indexes;  ///< By name.
    std::vector<Animation> animations;
    std::optional<Region> white_pixel;  ///< On page 0, and only if the image really is opaque white there.
    Palette palette = default_palette;

    bool operator==(const Atlas&) const = default;
};

/// Appends a sprite, or replaces the one of the same name in its place. Returns its index.
int add_sprite(Atlas& atlas, Sprite sprite);

/// Each gives null when there is none. With no number, the font is the one with the lowest.
[[nodiscard]] const Font* find_font(const Atlas& atlas, std::optional<int> number = {});
[[nodiscard]] const Sprite* find_sprite(const Atlas& atlas, std::string_view name);
[[nodiscard]] const Animation* find_animation(const Atlas& atlas, std::string_view name);

/// The index of the sprite shown `seconds` into an animation, which repeats for ever.
[[nodiscard]] int sprite_at(const Animation& animation, double seconds);

/// How an image is cut into letters.
struct Grid {
    Size cell;
    int spacing = 1;                   ///< Between lines, and between cells that have no width.
    char32_t first = 0;                ///< The code point of cell 0.
    std::vector<std::uint8_t> widths;  ///< One for each cell, in two's complement.

    bool operator==(const Grid&) const = default;
};

/// The bytes of a base64 widths string.
[[nodiscard]] Result<std::vector<std::uint8_t>> decode_widths(std::string_view base64);

/// An atlas with one font, number 0, that has a glyph for each cell. Widths past the last cell are ignored.
[[nodiscard]] Result<Atlas> grid_letters(Shared<Image> image, const Grid& grid);
/// Warns of those widths, for a grid that `grid_letters` took.
void check_widths(const Grid& grid, Size sheet, Span place, Report& report);

}  // namespace limn::atlas
