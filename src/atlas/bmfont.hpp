#pragma once

#include <map>
#include <string>
#include <vector>

#include "atlas/readers.hpp"

namespace limn::atlas {

/// The records of a BMFont file, in whichever of the three encodings.
struct BmFont {
    struct Common {
        int line_height = 0;
        int base = 0;
        Size page_size;
        bool packed = false;       ///< Each channel of a page holds different glyphs.
        bool zero_colour = false;  ///< Red, green and blue are declared to hold nothing.
        Span span;
    };
    struct Page {
        std::string file;
        Span span;
    };
    struct Character {
        Glyph glyph;
        int channels = 0;  ///< 1 blue, 2 green, 4 red, 8 alpha.
        Span span;
    };

    static constexpr char32_t stand_in_code = 0xFFFFFFFF;
    static constexpr int holds_zero = 3;

    std::optional<Common> common;
    std::map<int, Page> pages;
    std::vector<Character> characters;
    std::vector<KerningPair> pairs;
};

/// Loads the pages and makes font 0. `file` is where a problem with the file as a whole is reported.
[[nodiscard]] Atlas atlas_of(BmFont records, Span file, Report& report, const PageLoader& load);

}  // namespace limn::atlas
