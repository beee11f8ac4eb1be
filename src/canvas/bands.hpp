#pragma once

#include <vector>

#include "canvas/image_cache.hpp"
#include "canvas/raster.hpp"

namespace limn::canvas {

[[nodiscard]] Sheet sheet_of(const Image& image);
using Sheets = ImageCache<Sheet, sheet_of>;

/// Where a list lands in a picture.
struct View {
    Affine to_pixels;
    Box limit;  ///< Nothing is drawn outside it.

    bool operator==(const View&) const = default;
};

struct Band {
    Box whole;
    Box dirty;  ///< Holds all the pieces.
    std::vector<Piece> pieces;
};

/// Quads on their way to pixels, sorted into the bands they touch.
class Bands {
public:
    explicit Bands(Rasterizer rasterize) : rasterize_{rasterize} {}

    /// Keeps the memory.
    void reset(const View& view);

    /// Takes quads up to the first that only GL can draw, and says how many.
    std::size_t add(std::span<const Quad> quads, State state, const DrawList& list, Sheets& sheets);
    /// Takes the part `box` of a sheet the size of the view's limit.
    void add(const Sheet& sheet, Box box);

    void draw(const Band& band, const Surface& surface) const { rasterize_(band.pieces, warps_, surface); }
    /// Onto a sheet the size of the view's limit.
    void draw(Sheet& sheet) const;

    [[nodiscard]] std::span<const Band> bands() const { return bands_; }
    /// The pixels of all the quads' bounds.
    [[nodiscard]] std::size_t covered() const { return covered_; }

private:
    void add(const Piece& piece);

    Rasterizer rasterize_;
    View view_;
    std::vector<Band> bands_;
    std::vector<Warp> warps_;
    std::size_t covered_ = 0;
};

}  // namespace limn::canvas
