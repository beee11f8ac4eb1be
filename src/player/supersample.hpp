#pragma once

#include "limn/image.hpp"
#include "scene/project.hpp"

/// Supersampling. A project still measures in the pixels of the output, so its size, mouse and projections stay as
/// they are; only its targets get more samples.
namespace limn::player {

/// Gives the picture `density` by `density` samples for each pixel, and likewise the framebuffers that only carry a
/// picture from pass to pass. Shaders are rewritten to see pixels where GL would show them samples.
void supersample(scene::Project& project, int density, bool has_feedback);

/// Averages each block of samples into a pixel, weighting colours by their alpha.
[[nodiscard]] Image average_samples(Image samples, int density);

}  // namespace limn::player
