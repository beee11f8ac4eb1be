#pragma once

#include "stage/frame.hpp"

/// The values of uniforms that follow the clock, the devices and the passes.
namespace limn::stage {

/// What the keys and the pointer have done, after one more frame.
[[nodiscard]] Gestures follow(Gestures gestures, const Controls& controls);

/// Width, height and depth.
[[nodiscard]] glm::ivec3 extent_of(const scene::Project& project, scene::Index texture, Size window);

/// Fills in `frame.uniforms` for the feeds that are the same in every pass and need no GPU.
void feed_uniforms(const scene::Project& project, Frame& frame);

}  // namespace limn::stage
