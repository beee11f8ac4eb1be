#include "stage/colors.hpp"

#include <algorithm>
#include <utility>

namespace limn::stage {
namespace {

glm::vec4 vector_of(const color::Color& color) {
    return {color.rgb.r / 255, color.rgb.g / 255, color.rgb.b / 255, color.opacity};
}

}  // namespace

Colors::Colors(std::span<const scene::ColorsDesc> resources) {
    for (const auto& resource : resources) timelines_.emplace_back(*resource.description);
}

bool Colors::set_time(double seconds) {
    if (std::exchange(is_set_, true) && !animated()) return false;
    palettes_.clear();
    for (const auto& timeline : timelines_) palettes_.push_back(timeline.at(seconds));
    return true;
}

bool Colors::animated() const { return std::ranges::any_of(timelines_, &color::Timeline::animated); }

glm::vec4 Colors::of(const scene::Paint& paint) const {
    return paint.colors == scene::none ? paint.fixed : vector_of(palettes_[paint.colors].channel(paint.channel));
}

Tint Colors::of(const scene::TintDesc& tint) const {
    const auto own = of(tint.paint) * glm::vec4{1, 1, 1, tint.alpha};
    const auto shade = [&](const color::Color& color) {
        return Shade{own * vector_of(color), tint.additive || color.blending};
    };
    if (tint.colors == scene::none) return {{own, tint.additive}, {own, tint.additive}, tint.layer};
    const color::Palette& palette = palettes_[tint.colors];
    const Shade main = shade(palette.main(tint.object));
    const Shade detail = tint.object.detail == 0 ? main : shade(palette.detail(tint.object));
    return {tint.detail ? detail : main, detail, tint.layer};
}

}  // namespace limn::stage
