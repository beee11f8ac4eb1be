#pragma once

#include <cstddef>

namespace limn::canvas::limits {

/// A polygon with more is drawn with this many: no picture is large enough to show the difference.
constexpr int polygon_sides = 4'096;
/// Copies of images that the last frame did not draw are let go once they hold more pixels than this.
constexpr std::size_t idle_pixels = std::size_t{1} << 22;

}  // namespace limn::canvas::limits
