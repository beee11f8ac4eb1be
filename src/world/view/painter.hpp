#pragma once

#include "world/rules/queries.hpp"
#include "world/view/draw.hpp"

namespace limn::world {

/// Whole pixels.
struct Box {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    [[nodiscard]] Rect rect() const {
        return {static_cast<float>(x), static_cast<float>(y), static_cast<float>(width), static_cast<float>(height)};
    }
};

/// Draws a part of a map or of a menu. Positions are in that one's pixels, and `area` is the part that shows.
class Painter {
public:
    /// The top left of `area` lands on (`x`, `y`) of the canvas.
    Painter(const Canvas& canvas, std::span<const Rgba> colors, Box area, int x = 0, int y = 0);

    [[nodiscard]] const Box& area() const { return area_; }
    /// Clipped to the area.
    [[nodiscard]] const Canvas& canvas() const { return clipped_; }
    [[nodiscard]] Rgba color(std::uint32_t index) const { return colors_[index]; }
    /// The tiles, of a grid of that size starting at (0, 0), that touch the area.
    [[nodiscard]] Box tiles_within(Size grid) const;

    /// The three masks of a cell, each in its colour.
    void cell(const Sheet* sheet, Cell cell, const Palette& palette, int x, int y, std::uint8_t alpha = 255) const;
    void tile(const Layer& layer, const Tile& tile, int x, int y, double seconds) const;
    void event(const Event& event) const;
    void parallax(const Parallax* parallax, double seconds) const;

private:
    /// Null for a square that does not show.
    [[nodiscard]] const Canvas* canvas_for(int x, int y) const;

    Canvas whole_;  ///< Clipping costs time, so what lies wholly inside goes round it.
    Canvas clipped_;
    std::span<const Rgba> colors_;
    Box area_;
};

/// The layers of a map and the events of `cast` that show in the pane of player `view`, counted from 1; 0 for all.
void paint_map(const Painter& painter, const Map& map, const Cast& cast, int view, double seconds);
void paint_overlay(const Painter& painter, const Map& map, const Cast& cast, float reach);
/// Marks the point of a player that sets off triggers, and the pixels that walls stop.
void paint_player_marks(const Painter& painter, Point position);

}  // namespace limn::world
