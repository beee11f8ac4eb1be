#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "limn/image.hpp"

namespace limn {

template <class T>
class Shared;

namespace atlas {
struct Atlas;
struct Layout;
struct Sprite;
}  // namespace atlas

namespace canvas {
class DrawList;
struct Quad;
struct Vertex;
}  // namespace canvas

struct Vec2 {
    float x = 0;
    float y = 0;

    bool operator==(const Vec2&) const = default;
};

struct Rect {
    float x = 0;  ///< The top left corner.
    float y = 0;
    float width = 0;
    float height = 0;

    /// An edge counts as inside.
    [[nodiscard]] bool contains(Vec2 p) const { return p.x >= x && p.x <= x + width && p.y >= y && p.y <= y + height; }
    bool operator==(const Rect&) const = default;
};

/// Takes (x, y) to `origin + x * across + y * down`. In `a * b`, `b` acts first.
struct Affine {
    Vec2 across{1, 0};
    Vec2 down{0, 1};
    Vec2 origin;

    [[nodiscard]] static Affine move(float x, float y) { return {.origin = {x, y}}; }
    [[nodiscard]] static Affine scale(float x, float y) { return {{x, 0}, {0, y}}; }
    /// Clockwise where y grows downwards.
    [[nodiscard]] static Affine turn(float radians);

    [[nodiscard]] Vec2 operator()(Vec2 p) const {
        return {p.x * across.x + p.y * down.x + origin.x, p.x * across.y + p.y * down.y + origin.y};
    }
    [[nodiscard]] Affine operator*(const Affine& first) const {
        const Affine linear{across, down};
        return {linear(first.across), linear(first.down), (*this)(first.origin)};
    }
    bool operator==(const Affine&) const = default;
};

inline constexpr Rgba opaque_white{255, 255, 255, 255};

enum class Blend : std::uint8_t { normal, additive };
enum class Filter : std::uint8_t { nearest, linear };
enum class Flip : std::uint8_t { none, x, y, both };
enum class Gradient : std::uint8_t { north_south, west_east, diagonal };
enum class Anchor : std::uint8_t { start, centre, end };

/// A colour for each corner. They blend across two triangles that meet from bottom left to top right.
struct Corners {
    Rgba top_left = opaque_white;
    Rgba top_right = top_left;
    Rgba bottom_right = top_left;
    Rgba bottom_left = top_left;

    [[nodiscard]] static Corners gradient(Gradient direction, Rgba from, Rgba to);
    bool operator==(const Corners&) const = default;
};

/// A colour for each side.
struct Sides {
    Rgba top = opaque_white;
    Rgba right = top;
    Rgba bottom = top;
    Rgba left = top;

    bool operator==(const Sides&) const = default;
};

struct SpriteStyle {
    Corners tint;
    Flip flip = Flip::none;
    Vec2 part{1, 1};  ///< Keeps only this share of the sprite's left and top, stretched over the whole box.

    bool operator==(const SpriteStyle&) const = default;
};

/// A regular polygon. Vertex i lies at `angle + 2 pi i / sides`, clockwise from the +x axis.
struct Polygon {
    Vec2 centre;
    float radius = 100;
    int sides = 6;
    float angle = 0;
    Rgba color = opaque_white;
    float border = 0;  ///< The width of a ring outside the radius.
    Rgba border_color = opaque_white;

    bool operator==(const Polygon&) const = default;
};

struct Stroke {
    Rgba color = opaque_white;
    float thickness = 1;
    bool closed = false;

    bool operator==(const Stroke&) const = default;
};

struct Caption {
    Rect box;                 ///< With no size, only an anchor. A width drops the glyphs that stick out.
    std::optional<int> font;  ///< The atlas's lowest when absent.
    Rgba color = opaque_white;
    Rgba background{0, 0, 0, 0};  ///< Fills the box.
    Anchor align = Anchor::start;
    Anchor vertical_align = Anchor::start;
    bool mono = false;
};

/// Records 2D drawing, in pixels from the top left, in the order of the calls.
///
///     canvas.rectangle({8, 8, 100, 12}, {200, 0, 0});
///     canvas.layer(1, 0.5F).caption(ui, "Paused", {.box = {640, 360}, .align = Anchor::centre});
///
/// A canvas is a small view of a draw list. Each function of the first group returns a changed view and leaves this
/// one as it was, so there is nothing to restore. No view may outlive the list.
class Canvas {
public:
    explicit Canvas(canvas::DrawList& list) : list_{&list} {}

    /// `transform` acts first, then this view's own.
    [[nodiscard]] Canvas transformed(const Affine& transform) const;
    /// Multiplies every colour.
    [[nodiscard]] Canvas tinted(Rgba tint) const;
    /// Lower indexes are drawn first; the default is 0. `alpha` multiplies the alpha of each thing drawn.
    [[nodiscard]] Canvas layer(int index, float alpha = 1) const;
    [[nodiscard]] Canvas blended(Blend blend) const;
    [[nodiscard]] Canvas filtered(Filter filter) const;
    /// Keeps what is inside `box`, given in this view's coordinates, and inside every earlier clip.
    [[nodiscard]] Canvas clipped(Rect box) const;

    /// The texels `source` of an image, stretched over `box`.
    void image(const Shared<Image>& image, Rect source, Rect box, Rgba tint = opaque_white,
               Flip flip = Flip::none) const;

    /// At its own size. A name the atlas lacks draws nothing and gives false.
    bool sprite(const atlas::Atlas& atlas, std::string_view name, Vec2 at, Rgba tint = opaque_white) const;
    bool sprite(const atlas::Atlas& atlas, std::string_view name, Rect box, const SpriteStyle& style) const;
    void sprite(const atlas::Atlas& atlas, const atlas::Sprite& sprite, Rect box, const SpriteStyle& style = {}) const;

    void rectangle(Rect box, Rgba color = opaque_white) const;
    /// Draws nothing when the top left corner's alpha is 0.
    void gradient(Rect box, const Corners& colors) const;
    /// Lies outside `box`, with mitred corners.
    void border(Rect box, float width, const Sides& colors) const;
    void polygon(const Polygon& polygon) const;
    /// Shows the ellipse inscribed in the sprite, upright whatever the angle.
    void polygon(const Polygon& polygon, const atlas::Atlas& atlas, const atlas::Sprite& sprite) const;
    /// Each segment is a quad centred on it, with no joins or caps.
    void lines(std::span<const Vec2> points, const Stroke& stroke = {}) const;

    /// One line of UTF-8.
    void caption(const atlas::Atlas& atlas, std::string_view text, const Caption& caption = {}) const;
    /// Lines with `%` tags. `palette` replaces the first colours of the atlas's own.
    void markup(const atlas::Atlas& atlas, std::string_view text, Vec2 at, std::optional<int> font = {},
                std::span<const Rgba> palette = {}) const;
    /// The first `reveal` characters of a text that was laid out earlier with this atlas.
    void text(const atlas::Atlas& atlas, const atlas::Layout& layout, std::span<const Rgba> palette = {},
              std::size_t reveal = std::numeric_limits<std::size_t>::max()) const;

private:
    /// Each takes shapes in this view's coordinates.
    void add(const canvas::Quad& quad) const;
    void add(std::vector<canvas::Vertex> outline) const;

    canvas::DrawList* list_;
    Affine transform_;
    Rgba tint_ = opaque_white;
    int layer_ = 0;
    Blend blend_ = Blend::normal;
    Filter filter_ = Filter::nearest;
    std::vector<Vec2> clip_;  ///< Pairs of points in the list's coordinates; what is kept lies clockwise of each.
};

}  // namespace limn
