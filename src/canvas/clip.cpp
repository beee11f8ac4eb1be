#include "canvas/clip.hpp"

#include <algorithm>
#include <cmath>

#include "canvas/color.hpp"

namespace limn::canvas {
namespace {

/// How far clockwise of an edge a point lies, times the edge's length.
double depth(Vec2 from, Vec2 to, Vec2 p) {
    return (double{to.x} - from.x) * (double{p.y} - from.y) - (double{to.y} - from.y) * (double{p.x} - from.x);
}

float between(double a, double b, double share) { return static_cast<float>(a + (b - a) * share); }
Vec2 between(Vec2 a, Vec2 b, double share) { return {between(a.x, b.x, share), between(a.y, b.y, share)}; }

/// Moves side `side` (top, right, bottom or left of the source) a share of the way to the opposite one.
void move_side(Quad& quad, std::size_t side, double share) {
    auto& at = quad.corners;
    at[side] = between(at[side], at[(side + 3) % 4], share);
    at[(side + 1) % 4] = between(at[(side + 1) % 4], at[(side + 2) % 4], share);
    float& start = side % 2 == 0 ? quad.source.y : quad.source.x;
    float& length = side % 2 == 0 ? quad.source.height : quad.source.width;
    const float lost = between(0, length, share);
    if (side == 0 || side == 3) start += lost;
    length -= lost;
}

Cropped crop_by_edge(Quad& quad, Vec2 from, Vec2 to) {
    std::array<double, 4> depths{};
    std::ranges::transform(quad.corners, depths.begin(), [&](Vec2 corner) { return depth(from, to, corner); });
    if (std::ranges::none_of(depths, [](double d) { return d > 0; })) return Cropped::outside;
    if (std::ranges::none_of(depths, [](double d) { return d < 0; })) return Cropped::inside;
    for (std::size_t side = 0; side < 4; ++side) {
        const auto at = [&](std::size_t step) { return depths[(side + step) % 4]; };
        if (at(0) < 0 && at(0) == at(1) && at(2) == at(3)) {
            move_side(quad, side, at(0) / (at(0) - at(3)));
            return Cropped::inside;
        }
    }
    return Cropped::askew;
}

}  // namespace

void add_edges(std::vector<Vec2>& clip, Rect box, const Affine& transform) {
    box.width = std::max(box.width, 0.0F);
    box.height = std::max(box.height, 0.0F);
    auto corners = corners_of(box, transform);
    if (depth({}, transform.across, transform.down) < 0) std::ranges::reverse(corners);
    for (std::size_t i = 0; i < 4; ++i) clip.insert(clip.end(), {corners[i], corners[(i + 1) % 4]});
}

Cropped crop(Quad& quad, std::span<const Vec2> clip) {
    for (std::size_t i = 0; i < clip.size(); i += 2)
        if (const auto result = crop_by_edge(quad, clip[i], clip[i + 1]); result != Cropped::inside) return result;
    return Cropped::inside;
}

std::vector<Vertex> cut(std::vector<Vertex> outline, std::span<const Vec2> clip) {
    std::vector<Vertex> kept;
    for (std::size_t edge = 0; edge < clip.size(); edge += 2) {
        kept.clear();
        for (std::size_t i = 0; i < outline.size(); ++i) {
            const Vertex& a = outline[i];
            const Vertex& b = outline[(i + 1) % outline.size()];
            const double from = depth(clip[edge], clip[edge + 1], a.at);
            const double to = depth(clip[edge], clip[edge + 1], b.at);
            if (from > 0) kept.push_back(a);
            if (const double share = from / (from - to); (from > 0) != (to > 0) && std::isfinite(share))
                kept.push_back({between(a.at, b.at, share), between(a.texel, b.texel, share), a.source,
                                mixed(a.color, b.color, share), a.image});
        }
        outline.swap(kept);
    }
    return outline;
}

}  // namespace limn::canvas
