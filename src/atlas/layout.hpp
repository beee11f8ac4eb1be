#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "atlas/atlas.hpp"
#include "limn/diagnostic.hpp"

namespace limn::atlas {

enum class TextKind {
    caption,  ///< One line: line feeds are skipped, unless the text wraps or the font is a grid.
    lines,    ///< As a caption, but a line feed ends the line.
    markup,   ///< Lines with `%` tags. Never clipped, and its anchor is not rounded.
};
enum class Align { left, centre, right };
enum class VerticalAlign { top, middle, bottom };

/// Pixels, with y growing downwards.
struct TextStyle {
    TextKind kind = TextKind::caption;
    std::optional<int> font;  ///< The atlas's lowest when absent. A font it lacks draws nothing.
    float left = 0;           ///< The anchor.
    float top = 0;
    float box_width = 0;  ///< Each line is aligned in the box. A width other than 0 drops glyphs that stick out.
    float box_height = 0;
    Align align = Align::left;
    VerticalAlign vertical_align = VerticalAlign::top;
    bool mono = false;
    bool kerning = true;
    std::optional<float> spacing;  ///< Replaces the fonts' letter spacing.
    float wrap = 0;                ///< Above 0: lines break at spaces, else inside a word, to stay this narrow.
    std::size_t reveal = std::numeric_limits<std::size_t>::max();  ///< Only so many characters are drawn.

    bool operator==(const TextStyle&) const = default;
};

/// One quad, the size of its region.
struct Placed {
    float x = 0;  ///< Its top left corner.
    float y = 0;
    Region region;
    std::uint32_t code = 0;   ///< The text's code point, or for a sprite its index in `Atlas::sprites`.
    std::uint32_t index = 0;  ///< How many characters come before it. A sprite counts as one, other tags as none.
    std::uint16_t page = 0;
    std::uint8_t color = 0;  ///< An index into the palette.
    bool is_sprite = false;

    bool operator==(const Placed&) const = default;
};

/// A well-formed tag that names nothing in the atlas.
struct MarkupProblem {
    enum class Kind { unknown_font, unknown_sprite };
    Kind kind = Kind::unknown_font;
    std::size_t begin = 0;  ///< Bytes [begin, end) of the text are the number or name.
    std::size_t end = 0;

    bool operator==(const MarkupProblem&) const = default;
};

struct Layout {
    std::vector<Placed> quads;  ///< In drawing order.
    float width = 0;            ///< Of the whole text, whatever is clipped or not yet revealed.
    float height = 0;
    std::size_t characters = 0;               ///< The `reveal` that shows everything.
    std::optional<std::size_t> clipped_left;  ///< The `index` of the first glyph dropped on that side.
    std::optional<std::size_t> clipped_right;
    std::vector<MarkupProblem> problems;

    bool operator==(const Layout&) const = default;
};

/// Replaces `out`, reusing its memory. Each byte of `text` that is not UTF-8 stands for U+FFFD.
void lay_out(const Atlas& atlas, std::string_view text, const TextStyle& style, Layout& out);
[[nodiscard]] Layout lay_out(const Atlas& atlas, std::string_view text, const TextStyle& style = {});

/// A warning with no place yet. `name` is the font number or sprite name that the atlas lacks.
[[nodiscard]] Diagnostic explain(MarkupProblem::Kind kind, std::string_view name, const Atlas& atlas);

/// The quads of the first `characters` characters: a reveal that needs no new layout.
[[nodiscard]] std::span<const Placed> revealed(const Layout& layout, std::size_t characters);

}  // namespace limn::atlas
