#include "limn/canvas.hpp"

#include <algorithm>
#include <cmath>

#include "canvas/clip.hpp"
#include "canvas/color.hpp"

namespace limn {

Affine Affine::turn(float radians) {
    const float cos = std::cos(radians);
    const float sin = std::sin(radians);
    return {{cos, sin}, {-sin, cos}};
}

Canvas Canvas::transformed(const Affine& transform) const {
    Canvas view = *this;
    view.transform_ = transform_ * transform;
    return view;
}

Canvas Canvas::tinted(Rgba tint) const {
    Canvas view = *this;
    view.tint_ = canvas::tinted(tint_, tint);
    return view;
}

Canvas Canvas::layer(int index, float alpha) const {
    Canvas view = tinted(canvas::mixed({255, 255, 255, 0}, opaque_white, alpha > 0 ? std::min(alpha, 1.0F) : 0));
    view.layer_ = index;
    return view;
}

Canvas Canvas::blended(Blend blend) const {
    Canvas view = *this;
    view.blend_ = blend;
    return view;
}

Canvas Canvas::filtered(Filter filter) const {
    Canvas view = *this;
    view.filter_ = filter;
    return view;
}

Canvas Canvas::clipped(Rect box) const {
    Canvas view = *this;
    canvas::add_edges(view.clip_, box, transform_);
    return view;
}

void Canvas::add(const canvas::Quad& quad) const {
    const auto& at = quad.corners;
    canvas::Quad placed{{transform_(at[0]), transform_(at[1]), transform_(at[2]), transform_(at[3])},
                        quad.source,
                        canvas::tinted(quad.color, tint_),
                        quad.image};
    if (placed.color.a == 0) return;
    const auto cropped = clip_.empty() ? canvas::Cropped::inside : canvas::crop(placed, clip_);
    if (cropped == canvas::Cropped::inside) {
        list_->add(placed, {layer_, blend_, filter_});
    } else if (cropped == canvas::Cropped::askew) {
        const auto vertices = canvas::vertices_of(quad);
        add({vertices.begin(), vertices.end()});
    }
}

void Canvas::add(std::vector<canvas::Vertex> outline) const {
    for (auto& vertex : outline) {
        vertex.at = transform_(vertex.at);
        vertex.color = canvas::tinted(vertex.color, tint_);
    }
    outline = canvas::cut(std::move(outline), clip_);
    for (std::size_t i = 2; i < outline.size(); ++i)
        list_->add(outline[0], outline[i - 1], outline[i], {layer_, blend_, filter_});
}

}  // namespace limn
