#pragma once

namespace limn::canvas::limits {

/// A polygon with more is drawn with this many: no picture is large enough to show the difference.
constexpr int polygon_sides = 4'096;

}  // namespace limn::canvas::limits
