#pragma once

#include <span>
#include <vector>

#include "scene/paint.hpp"
#include "stage/frame.hpp"

namespace limn::stage {

/// The colour channels of a project, at one time.
class Colors {
public:
    explicit Colors(std::span<const scene::ColorsDesc> resources);

    /// False if no colour differs from the last time's.
    bool set_time(double seconds);
    [[nodiscard]] bool animated() const;

    [[nodiscard]] glm::vec4 of(const scene::Paint& paint) const;
    [[nodiscard]] Tint of(const scene::TintDesc& tint) const;

private:
    std::vector<color::Timeline> timelines_;
    std::vector<color::Palette> palettes_;
    bool is_set_ = false;
};

[[nodiscard]] inline Rgba to_bytes(glm::vec4 color) {
    const glm::vec<4, std::uint8_t> bytes{glm::clamp(color, 0.0F, 1.0F) * 255.0F + 0.5F};
    return {bytes.r, bytes.g, bytes.b, bytes.a};
}

}  // namespace limn::stage
