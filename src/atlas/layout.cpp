#include "atlas/layout.hpp"

#include <algorithm>
#include <cmath>

#include "atlas/characters.hpp"
#include "core/text.hpp"

namespace limn::atlas {
namespace {

constexpr char32_t no_character = 0;
/// In pixels. Five spacings of 0.2 do not add up to quite 1.
constexpr double rounding = 1.0 / 1024;

/// Everything that must be put back when a word moves to the next line.
struct Pen {
    const Font* font = nullptr;
    std::size_t at = 0;       ///< The next byte of the text.
    std::uint32_t index = 0;  ///< Of the next character.
    double x = 0;
    double word_end = 0;  ///< `x` without the spaces that end the line so far.
    float gap = 0;        ///< Letter spacing owed by the last glyph.
    float line_height = 0;
    char32_t previous = no_character;
    std::uint8_t color = 0;
    bool mono = false;
};

/// The place after a space, where the line can end.
struct Break {
    Pen pen;
    std::size_t quads = 0;
    std::size_t problems = 0;
};

double mono_shift(const Font& font, const Region& region) {
    return std::floor((font.metrics().mono_width - static_cast<double>(region.width)) / 2);
}

/// Both kinds of alignment count halves of the room to spare.
template <class Alignment>
double share_of(double spare, Alignment alignment) {
    return spare * static_cast<int>(alignment) / 2;
}

class Typesetter {
public:
    Typesetter(const Atlas& atlas, const Font& font, std::string_view text, const TextStyle& style, Layout& out)
        : atlas_{atlas},
          text_{text},
          style_{style},
          out_{out},
          pen_{.font = &font, .line_height = font.metrics().line_height, .mono = style.mono},
          markup_{style.kind == TextKind::markup},
          wraps_{style.wrap > 0},
          feeds_lines_{style.kind != TextKind::caption || wraps_ || font.desc().grid} {}

    void run() {
        while (pen_.at < text_.size()) {
            const auto start = pen_.at;
            const char32_t code = take_letter(*pen_.font, text_, pen_.at);
            if (code == '%' && markup_ && take_tag(start)) continue;
            put_character(code, start);
        }
        end_line(width_with_spaces());

        const double height = y_ - pen_.font->metrics().line_gap;
        const auto top = origin(style_.top, share_of(style_.box_height - height, style_.vertical_align));
        if (top != 0)
            for (auto& quad : out_.quads) quad.y += top;
        out_.height = static_cast<float>(height);
        out_.characters = pen_.index;
    }

private:
    void put_character(char32_t code, std::size_t start) {
        const Font& font = *pen_.font;
        const bool has_cell = code > ' ' || (font.desc().grid && code != '\n' && code != '\r');
        if (const Glyph* glyph = has_cell ? font.glyph(code) : nullptr) {
            if (!put_glyph(code, *glyph, start)) return;
        } else if (code == ' ') {
            pen_.x += gap_before(code) + static_cast<double>(font.metrics().space_width);
            pen_.gap = 0;
            pen_.previous = code;
        } else if (code == '\n' && feeds_lines_) {
            end_line(width_with_spaces());
        } else {
            pen_.previous = no_character;
        }
        ++pen_.index;
        if (code == ' ' && wraps_ && pen_.word_end > 0) break_ = {pen_, out_.quads.size(), out_.problems.size()};
    }

    [[nodiscard]] float gap_before(char32_t code) const {
        if (!style_.kerning || pen_.mono || pen_.previous == no_character) return pen_.gap;
        return pen_.font->gap(pen_.previous, code, pen_.gap);
    }

    /// False when the line was full, and the pen has gone back to start the next.
    bool put_glyph(char32_t code, const Glyph& glyph, std::size_t start) {
        const auto& metrics = pen_.font->metrics();
        const double x = pen_.x + gap_before(code);
        const double advance = pen_.mono ? metrics.mono_width : static_cast<double>(glyph.advance);
        if (wraps_ && code != ' ' && wrap_before(start, x, advance)) return false;

        const double left = x + (pen_.mono ? mono_shift(*pen_.font, glyph.region) : glyph.left);
        emit(left, glyph.top, glyph.page, glyph.region, code, false);
        pen_.x = x + advance;
        if (code != ' ') pen_.word_end = pen_.x;
        pen_.gap = pen_.mono ? 0 : style_.spacing.value_or(metrics.letter_spacing);
        pen_.previous = code;
        return true;
    }

    void put_sprite(const Sprite& sprite, std::size_t start) {
        const double x = pen_.x + pen_.gap;
        if (wraps_ && wrap_before(start, x, sprite.size.width)) return;

        const auto number = static_cast<std::uint32_t>(&sprite - atlas_.sprites.data());
        emit(x + sprite.left, sprite.top, sprite.page, sprite.region, number, true);
        pen_.x = pen_.word_end = x + sprite.size.width;
        pen_.gap = 0;
        pen_.previous = no_character;
        pen_.line_height = std::max(pen_.line_height, static_cast<float>(sprite.size.height));
        ++pen_.index;
    }

    void emit(double x, int top, int page, const Region& region, std::uint32_t code, bool is_sprite) {
        if (region.width <= 0 || region.height <= 0) return;
        out_.quads.emplace_back() = {static_cast<float>(x),
                                     static_cast<float>(y_ + top),
                                     region,
                                     code,
                                     pen_.index,
                                     static_cast<std::uint16_t>(page),
                                     pen_.color,
                                     is_sprite};
    }

    /// Acts on the tag whose `%` is at `start`. False when that is a percent sign to draw.
    bool take_tag(std::size_t start) {
        if (pen_.at == text_.size()) return false;
        const char letter = text_[pen_.at];
        if (letter == '@' || letter == ':') return take_named_tag(start);
        if (letter >= '0' && letter <= '9') {
            pen_.color = static_cast<std::uint8_t>(letter - '0');
        } else if (letter == 'R' || letter == 'r') {
            pen_.color = 0;
        } else if (letter == 'M' || letter == 'm') {
            pen_.mono = !pen_.mono;
        } else if (letter != '%') {
            return false;
        }
        ++pen_.at;
        return letter != '%';
    }

    bool take_named_tag(std::size_t start) {
        const bool is_font = text_[pen_.at] == '@';
        const auto begin = pen_.at + 1;
        const auto end = is_font ? text_.find_first_not_of("0123456789", begin) : text_.find('%', begin);
        if (end == std::string_view::npos || text_[end] != '%' || (is_font && end == begin)) return false;
        pen_.at = end + 1;

        const auto name = text_.substr(begin, end - begin);
        if (const Font* font = is_font ? find_font(atlas_, parse_number<int>(name).value_or(-1)) : nullptr) {
            pen_.font = font;
            pen_.line_height = std::max(pen_.line_height, font->metrics().line_height);
            pen_.previous = no_character;
        } else if (const Sprite* sprite = is_font ? nullptr : find_sprite(atlas_, name)) {
            put_sprite(*sprite, start);
        } else {
            using Kind = MarkupProblem::Kind;
            out_.problems.push_back({is_font ? Kind::unknown_font : Kind::unknown_sprite, begin, end});
        }
        return true;
    }

    /// Ends the line if what starts at byte `start` does not fit. The first thing on a line always does.
    bool wrap_before(std::size_t start, double x, double advance) {
        const bool marks_last_letter = advance <= 0 && pen_.x <= pen_.word_end;
        if (x + advance <= style_.wrap || marks_last_letter || pen_.x <= 0) return false;
        if (break_) {
            pen_ = break_->pen;
            out_.quads.resize(break_->quads);
            out_.problems.resize(break_->problems);
        } else {
            pen_.at = start;
        }
        end_line(pen_.word_end);
        return true;
    }

    [[nodiscard]] double width_with_spaces() const { return wraps_ && pen_.x > style_.wrap ? pen_.word_end : pen_.x; }

    [[nodiscard]] float origin(double anchor, double shift) const {
        shift += rounding;
        return static_cast<float>(markup_ ? anchor + std::floor(shift) : std::floor(anchor + shift));
    }

    void end_line(double width) {
        width = std::max(width, 0.0);
        const auto left = origin(style_.left, share_of(style_.box_width - width, style_.align));
        if (left != 0)
            for (auto& quad : std::span{out_.quads}.subspan(line_start_)) quad.x += left;
        out_.width = std::max(out_.width, static_cast<float>(width));

        y_ += pen_.line_height;
        line_start_ = out_.quads.size();
        break_.reset();
        pen_.x = pen_.word_end = 0;
        pen_.gap = 0;
        pen_.previous = no_character;
        pen_.line_height = pen_.font->metrics().line_height;
    }

    const Atlas& atlas_;
    const std::string_view text_;
    const TextStyle style_;
    Layout& out_;
    Pen pen_;
    const bool markup_;
    const bool wraps_;
    const bool feeds_lines_;
    double y_ = 0;
    std::size_t line_start_ = 0;
    std::optional<Break> break_;
};

void clip(const Font& font, const TextStyle& style, Layout& layout) {
    std::erase_if(layout.quads, [&](const Placed& quad) {
        const double x = quad.x - (style.mono ? mono_shift(font, quad.region) : 0);
        const bool past_left = style.align != Align::left && x + rounding < style.left;
        const bool past_right =
            style.align != Align::right && x + quad.region.width - rounding > style.left + style.box_width;
        if (past_left && !layout.clipped_left) layout.clipped_left = quad.index;
        if (past_right && !layout.clipped_right) layout.clipped_right = quad.index;
        return past_left || past_right;
    });
}

}  // namespace

void lay_out(const Atlas& atlas, std::string_view text, const TextStyle& style, Layout& out) {
    out = {.quads = std::move(out.quads)};
    out.quads.clear();
    out.quads.reserve(text.size());

    const Font none;
    const Font* found = find_font(atlas, style.font);
    const Font& font = found ? *found : none;
    Typesetter{atlas, font, text, style, out}.run();
    if (style.box_width != 0 && style.kind != TextKind::markup) clip(font, style, out);
    out.quads.resize(revealed(out, style.reveal).size());
}

Layout lay_out(const Atlas& atlas, std::string_view text, const TextStyle& style) {
    Layout layout;
    lay_out(atlas, text, style, layout);
    return layout;
}

std::span<const Placed> revealed(const Layout& layout, std::size_t characters) {
    const auto shown = [&](const Placed& quad) { return quad.index < characters; };
    return {layout.quads.begin(), std::ranges::partition_point(layout.quads, shown)};
}

}  // namespace limn::atlas
