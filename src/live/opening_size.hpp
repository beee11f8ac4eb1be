#pragma once

#include "live/run.hpp"

namespace limn::live {

/// The size of a new window for a project of that size. A game's screen is tiny, so it is enlarged by a whole number.
[[nodiscard]] Size opening_size(const RunOptions& options, Size size);

}  // namespace limn::live
