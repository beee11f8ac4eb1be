#pragma once

#include <vector>

#include "scene/project.hpp"

namespace limn::scene {

/// One mesh of one entity, with what the entity inherits.
struct Draw {
    Index entity = 0;
    Index mesh = none;
    Index shader = none;
    Index textures = 0;  ///< In `Draws::texture_sets`.

    bool operator==(const Draw&) const = default;
};

struct Draws {
    std::vector<Draw> list;                ///< In order, without inactive entities.
    std::vector<TextureSet> texture_sets;  ///< Each is listed once.

    bool operator==(const Draws&) const = default;
};

[[nodiscard]] Draws draws_of(const SceneDesc& scene);

/// The units of a set that hold the picture of a framebuffer.
[[nodiscard]] glsl::UnitMask units_holding(const Project& project, const TextureSet& set, Index framebuffer);

/// Whether a frame can show something that an earlier frame drew.
[[nodiscard]] bool has_feedback(const Project& project);

}  // namespace limn::scene
