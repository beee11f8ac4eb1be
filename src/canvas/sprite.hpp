#pragma once

#include "atlas/atlas.hpp"
#include "canvas/draw_list.hpp"

namespace limn::canvas {

[[nodiscard]] inline Rect rect_of(const atlas::Region& region) {
    return {static_cast<float>(region.x), static_cast<float>(region.y), static_cast<float>(region.width),
            static_cast<float>(region.height)};
}

/// The trimmed pixels' place inside the sprite's untrimmed size.
[[nodiscard]] inline Rect ink_of(const atlas::Sprite& sprite) {
    return rect_of({sprite.left, sprite.top, sprite.region.width, sprite.region.height});
}

/// A sprite whose untrimmed top left corner is the origin of `transform`. For thousands of sprites with no clip, this
/// is the shortest way: `list.add(sprite_quad(list, atlas, sprite, transform, tint), state)`.
[[nodiscard]] inline Quad sprite_quad(DrawList& list, const atlas::Atlas& atlas, const atlas::Sprite& sprite,
                                      const Affine& transform, Rgba tint) {
    const auto at = corners_of(ink_of(sprite), transform);
    const Rect source = rect_of(sprite.region);
    const ImageId image = list.id_of(atlas.pages[static_cast<std::size_t>(sprite.page)]);
    if (!sprite.rotated) return {at, source, tint, image};
    return {{at[3], at[0], at[1], at[2]}, {source.x, source.y, source.height, source.width}, tint, image};
}

}  // namespace limn::canvas
