#pragma once

#include "scene/project.hpp"

namespace limn::scene {

/// What `SceneDesc::draws` is to hold. A model gives a draw for each of its parts.
[[nodiscard]] Draws draws_of(const Project& project, const SceneDesc& scene);

/// The units of a set that hold the picture of a framebuffer.
[[nodiscard]] glsl::UnitMask units_holding(const Project& project, const TextureSet& set, Index framebuffer);

/// Whether the `texture` lines of a pass name its own framebuffer.
[[nodiscard]] bool binds_own_target(const Project& project, const PassDesc& pass);

/// Whether a frame can show something that an earlier frame drew.
[[nodiscard]] bool has_feedback(const Project& project);

}  // namespace limn::scene
