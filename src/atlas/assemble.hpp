#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "atlas/read.hpp"

namespace limn::atlas {

/// Fonts and sprites whose pixels have no place on a page yet.
struct Pieces {
    struct Picture {
        std::string name;
        Shared<Image> image;
    };
    struct LooseFont {
        FontDesc desc;  ///< A glyph's `page` is its index in `coverage`.
        std::vector<std::vector<std::uint8_t>> coverage;
    };

    std::vector<Picture> sprites;
    std::map<int, LooseFont> fonts;
};

/// A font for each size, from the bytes of a TrueType or OpenType file.
[[nodiscard]] Result<Pieces> rasterise(std::string_view bytes, const FaceOptions& options);

/// Packs everything onto one page, with a white pixel, and with margins so that filtering mixes in no neighbour.
[[nodiscard]] Result<Atlas> assemble(Pieces pieces);

}  // namespace limn::atlas
