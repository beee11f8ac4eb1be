// The text functions of Canvas.

#include <algorithm>

#include "atlas/layout.hpp"
#include "canvas/color.hpp"
#include "canvas/sprite.hpp"

namespace limn {

void Canvas::caption(const atlas::Atlas& atlas, std::string_view text, const Caption& caption) const {
    constexpr atlas::Align across[] = {atlas::Align::left, atlas::Align::centre, atlas::Align::right};
    constexpr atlas::VerticalAlign down[] = {atlas::VerticalAlign::top, atlas::VerticalAlign::middle,
                                             atlas::VerticalAlign::bottom};
    const atlas::TextStyle style{.font = caption.font,
                                 .left = caption.box.x,
                                 .top = caption.box.y,
                                 .box_width = caption.box.width,
                                 .box_height = caption.box.height,
                                 .align = across[static_cast<int>(caption.align)],
                                 .vertical_align = down[static_cast<int>(caption.vertical_align)],
                                 .mono = caption.mono};
    rectangle(caption.box, caption.background);
    this->text(atlas, atlas::lay_out(atlas, text, style), {&caption.color, 1});
}

void Canvas::markup(const atlas::Atlas& atlas, std::string_view text, Vec2 at, std::optional<int> font,
                    std::span<const Rgba> palette) const {
    const atlas::TextStyle style{.kind = atlas::TextKind::markup, .font = font, .left = at.x, .top = at.y};
    this->text(atlas, atlas::lay_out(atlas, text, style), palette);
}

void Canvas::text(const atlas::Atlas& atlas, const atlas::Layout& layout, std::span<const Rgba> palette,
                  std::size_t reveal) const {
    atlas::Palette colors = atlas.palette;
    std::copy_n(palette.begin(), std::min(palette.size(), colors.size()), colors.begin());
    atlas::Palette tinted_colors;
    std::ranges::transform(colors, tinted_colors.begin(), [&](Rgba color) { return canvas::tinted(color, tint_); });
    const Affine transform = transform_;
    const canvas::State state{layer_, blend_, filter_};

    for (const atlas::Placed& placed : atlas::revealed(layout, reveal)) {
        const Rgba color = colors[placed.color];
        if (placed.is_sprite) {
            const atlas::Sprite& sprite = atlas.sprites[placed.code];
            const Rect ink = canvas::ink_of(sprite);
            add(canvas::sprite_quad(*list_, atlas, sprite, Affine::move(placed.x - ink.x, placed.y - ink.y), color));
            continue;
        }
        const Rect source = canvas::rect_of(placed.region);
        const Rect box{placed.x, placed.y, source.width, source.height};
        const canvas::ImageId image = list_->id_of(atlas.pages[placed.page]);
        if (clip_.empty())  // A page has many glyphs: spare them the general way.
            list_->add({canvas::corners_of(box, transform), source, tinted_colors[placed.color], image}, state);
        else
            add(canvas::Quad{canvas::corners_of(box), source, color, image});
    }
}

}  // namespace limn
