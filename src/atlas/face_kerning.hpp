#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/result.hpp"

namespace limn::atlas {

struct GlyphPair {
    std::size_t left = 0;  ///< Indexes into the glyphs asked about.
    std::size_t right = 0;
    int units = 0;  ///< In the face's own units; never 0.
};

/// The pairs among `glyphs`, which are glyph ids in rising order, from the bytes of a face's `GPOS` table or, when
/// that has none, its `kern` table. FreeType reads only the second, which newer faces leave out.
[[nodiscard]] Result<std::vector<GlyphPair>> kerning_among(std::span<const std::uint32_t> glyphs, std::string_view gpos,
                                                           std::string_view kern);

}  // namespace limn::atlas
