#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

namespace limn::atlas {

/// A rectangle of a page, in pixels from its top left. It may overhang the page: sample the clamped edge there.
struct Region {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    bool operator==(const Region&) const = default;
};

struct Glyph {
    char32_t code = 0;
    int page = 0;
    Region region;
    int left = 0;  ///< From the pen to the quad.
    int top = 0;   ///< From the top of the line to the quad.
    int advance = 0;

    bool operator==(const Glyph&) const = default;
};

/// Replaces the letter spacing between two characters.
struct KerningPair {
    char32_t left = 0;
    char32_t right = 0;
    std::int16_t amount = 0;

    bool operator==(const KerningPair&) const = default;
};

struct FontMetrics {
    float line_height = 0;  ///< From one line's top to the next.
    float line_gap = 0;     ///< The part of `line_height` that the last line does not take.
    float space_width = 0;
    float letter_spacing = 0;
    float mono_width = 0;
    float baseline = 0;

    bool operator==(const FontMetrics&) const = default;
};

/// A font as its file states it. Of two glyphs or pairs for the same characters, the later wins.
struct FontDesc {
    FontMetrics metrics;
    std::vector<Glyph> glyphs;
    std::vector<KerningPair> pairs;
    std::optional<Glyph> stand_in;  ///< Used for the codes from `first` to `last` that have no glyph.
    char32_t first = 0;
    char32_t last = std::numeric_limits<char32_t>::max();
    bool grid = false;  ///< Spaces and control codes are ordinary glyphs, and a line feed always ends the line.

    bool operator==(const FontDesc&) const = default;
};

/// A description with the tables that make looking things up quick.
class Font {
public:
    Font() = default;
    explicit Font(FontDesc desc);

    /// Its glyphs and pairs are in order of code, with no repeats.
    [[nodiscard]] const FontDesc& desc() const { return desc_; }
    [[nodiscard]] const FontMetrics& metrics() const { return desc_.metrics; }

    /// Null when the character is to be skipped.
    [[nodiscard]] const Glyph* glyph(char32_t code) const {
        if (code < low_glyphs_.size() && low_glyphs_[code] != absent)
            return &desc_.glyphs[static_cast<std::size_t>(low_glyphs_[code])];
        return search_glyph(code);
    }
    /// The distance between two characters: their pair's amount, else `otherwise`.
    [[nodiscard]] float gap(char32_t left, char32_t right, float otherwise) const {
        if (desc_.pairs.empty()) return otherwise;
        if ((left | right) >= ascii) return search_gap(left, right, otherwise);
        const auto amount = ascii_pairs_[left * ascii + right];
        return amount == absent ? otherwise : static_cast<float>(amount);
    }

    bool operator==(const Font& other) const { return desc_ == other.desc_; }

private:
    static constexpr char32_t ascii = 128;
    static constexpr std::int16_t absent = std::numeric_limits<std::int16_t>::min();

    [[nodiscard]] const Glyph* search_glyph(char32_t code) const;
    [[nodiscard]] float search_gap(char32_t left, char32_t right, float otherwise) const;

    FontDesc desc_;
    std::vector<std::int16_t> low_glyphs_;
    std::vector<std::int16_t> ascii_pairs_;
};

}  // namespace limn::atlas
