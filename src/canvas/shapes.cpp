// The drawing functions of Canvas, but for text.

#include <algorithm>
#include <cmath>
#include <numbers>

#include "canvas/clip.hpp"
#include "canvas/color.hpp"
#include "canvas/limits.hpp"
#include "canvas/sprite.hpp"

namespace limn {
namespace {

using canvas::corners_of;
using canvas::Quad;

/// Takes `from` onto `to`.
Affine stretch(Rect from, Rect to) {
    return Affine::move(to.x, to.y) * Affine::scale(to.width / from.width, to.height / from.height) *
           Affine::move(-from.x, -from.y);
}

Rect flipped(Rect box, Flip flip) {
    if (flip == Flip::x || flip == Flip::both) box = {box.x + box.width, box.y, -box.width, box.height};
    if (flip == Flip::y || flip == Flip::both) box = {box.x, box.y + box.height, box.width, -box.height};
    return box;
}

/// The texel that a quad shows at a point.
Vec2 texel_at(const Quad& quad, Vec2 p) {
    const auto from_first = [&](Vec2 q) { return Vec2{q.x - quad.corners[0].x, q.y - quad.corners[0].y}; };
    const auto cross = [](Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; };
    const Vec2 across = from_first(quad.corners[1]);
    const Vec2 down = from_first(quad.corners[3]);
    return {quad.source.x + quad.source.width * cross(from_first(p), down) / cross(across, down),
            quad.source.y + quad.source.height * cross(across, from_first(p)) / cross(across, down)};
}

/// What of a convex outline a quad covers, showing the quad's picture in the outline's colours.
std::vector<canvas::Vertex> showing(const Quad& quad, std::vector<canvas::Vertex> outline) {
    for (auto& vertex : outline) vertex = {vertex.at, texel_at(quad, vertex.at), quad.source, vertex.color, quad.image};
    const auto [left, right] = std::minmax(quad.corners[0].x, quad.corners[2].x);
    const auto [top, bottom] = std::minmax(quad.corners[0].y, quad.corners[2].y);
    std::vector<Vec2> edges;
    canvas::add_edges(edges, {left, top, right - left, bottom - top});
    return canvas::cut(std::move(outline), edges);
}

std::array<std::vector<canvas::Vertex>, 2> triangles_of(Rect box, const Corners& colors) {
    const auto at = corners_of(box);
    const canvas::Vertex top_right{.at = at[1], .color = colors.top_right};
    const canvas::Vertex bottom_left{.at = at[3], .color = colors.bottom_left};
    return {{{{.at = at[0], .color = colors.top_left}, top_right, bottom_left},
             {top_right, {.at = at[2], .color = colors.bottom_right}, bottom_left}}};
}

int sides_of(const Polygon& polygon) { return std::clamp(polygon.sides, 3, canvas::limits::polygon_sides); }

Vec2 vertex_of(const Polygon& polygon, int index, float outset = 0) {
    const int sides = sides_of(polygon);
    const double angle = polygon.angle + 2 * std::numbers::pi * (index % sides) / sides;
    const double radius = polygon.radius + outset;
    return {static_cast<float>(polygon.centre.x + radius * std::cos(angle)),
            static_cast<float>(polygon.centre.y + radius * std::sin(angle))};
}

Rect bounds_of(const atlas::Sprite& sprite) { return canvas::rect_of({0, 0, sprite.size.width, sprite.size.height}); }

}  // namespace

Corners Corners::gradient(Gradient direction, Rgba from, Rgba to) {
    if (direction == Gradient::north_south) return {from, from, to, to};
    if (direction == Gradient::west_east) return {from, to, to, from};
    const Rgba mean = canvas::mixed(from, to, 0.5);
    return {from, mean, to, mean};
}

void Canvas::image(const Shared<Image>& image, Rect source, Rect box, Rgba tint, Flip flip) const {
    if (image && image->size.area() > 0 && source.width > 0 && source.height > 0)
        add(Quad{corners_of(flipped(box, flip)), source, tint, list_->id_of(image)});
}

bool Canvas::sprite(const atlas::Atlas& atlas, std::string_view name, Vec2 at, Rgba tint) const {
    const auto* found = atlas::find_sprite(atlas, name);
    if (found != nullptr) add(canvas::sprite_quad(*list_, atlas, *found, Affine::move(at.x, at.y), tint));
    return found != nullptr;
}

bool Canvas::sprite(const atlas::Atlas& atlas, std::string_view name, Rect box, const SpriteStyle& style) const {
    const auto* found = atlas::find_sprite(atlas, name);
    if (found != nullptr) sprite(atlas, *found, box, style);
    return found != nullptr;
}

void Canvas::sprite(const atlas::Atlas& atlas, const atlas::Sprite& sprite, Rect box, const SpriteStyle& style) const {
    Rect part = bounds_of(sprite);
    part.width *= std::min(style.part.x, 1.0F);
    part.height *= std::min(style.part.y, 1.0F);
    if (part.width <= 0 || part.height <= 0) return;
    Quad quad = canvas::sprite_quad(*list_, atlas, sprite, {}, style.tint.top_left);
    if (part != bounds_of(sprite)) {
        std::vector<Vec2> edges;
        canvas::add_edges(edges, part);
        if (canvas::crop(quad, edges) != canvas::Cropped::inside) return;
    }
    const Affine place = stretch(part, flipped(box, style.flip));
    for (Vec2& corner : quad.corners) corner = place(corner);
    if (style.tint == Corners{style.tint.top_left}) return add(quad);
    for (auto& triangle : triangles_of(box, style.tint)) add(showing(quad, std::move(triangle)));
}

void Canvas::rectangle(Rect box, Rgba color) const { add(Quad{.corners = corners_of(box), .color = color}); }

void Canvas::gradient(Rect box, const Corners& colors) const {
    if (colors == Corners{colors.top_left}) return rectangle(box, colors.top_left);
    for (auto& triangle : triangles_of(box, colors)) add(std::move(triangle));
}

void Canvas::border(Rect box, float width, const Sides& colors) const {
    if (width <= 0) return;
    const auto inner = corners_of(box);
    const auto outer = corners_of({box.x - width, box.y - width, box.width + 2 * width, box.height + 2 * width});
    const std::array sides{colors.top, colors.right, colors.bottom, colors.left};
    for (std::size_t i = 0; i < sides.size(); ++i)
        add(Quad{.corners = {outer[i], outer[(i + 1) % 4], inner[(i + 1) % 4], inner[i]}, .color = sides[i]});
}

void Canvas::polygon(const Polygon& polygon) const {
    const int sides = sides_of(polygon);
    const auto at = [&](int index, float outset = 0) { return vertex_of(polygon, index, outset); };
    for (int i = 0; i < sides && polygon.border > 0; ++i)
        add(Quad{.corners = {at(i, polygon.border), at(i + 1, polygon.border), at(i + 1), at(i)},
                 .color = polygon.border_color});
    // Parallel strips: the last is a triangle when the count of sides is odd.
    for (int low = 0, high = sides - 1; low + 1 < high; ++low, --high)
        add(Quad{.corners = {at(low), at(low + 1), at(high - 1), at(high)}, .color = polygon.color});
}

void Canvas::polygon(const Polygon& polygon, const atlas::Atlas& atlas, const atlas::Sprite& sprite) const {
    Polygon ring = polygon;
    ring.color.a = 0;
    this->polygon(ring);
    std::vector<canvas::Vertex> outline;
    outline.reserve(static_cast<std::size_t>(sides_of(polygon)));
    for (int i = 0; i < sides_of(polygon); ++i)
        outline.push_back({.at = vertex_of(polygon, i), .color = polygon.color});
    const float radius = polygon.radius;
    const Rect box{polygon.centre.x - radius, polygon.centre.y - radius, 2 * radius, 2 * radius};
    add(showing(canvas::sprite_quad(*list_, atlas, sprite, stretch(bounds_of(sprite), box), {}), std::move(outline)));
}

void Canvas::lines(std::span<const Vec2> points, const Stroke& stroke) const {
    for (std::size_t i = 1; i < points.size() + (stroke.closed ? 1 : 0); ++i) {
        const Vec2 from = points[i - 1];
        const Vec2 to = points[i % points.size()];
        if (from == to) continue;
        const float half = stroke.thickness / 2 / std::hypot(to.x - from.x, to.y - from.y);
        const Vec2 side{(from.y - to.y) * half, (to.x - from.x) * half};
        const auto off = [&](Vec2 p, float sign) { return Vec2{p.x + sign * side.x, p.y + sign * side.y}; };
        add(Quad{.corners = {off(from, -1), off(to, -1), off(to, 1), off(from, 1)}, .color = stroke.color});
    }
}

}  // namespace limn
