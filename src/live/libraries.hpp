#pragma once

#include "core/result.hpp"

namespace limn::live {

/// Loads SDL, Xlib and OpenAL, and must succeed before any is called. The program starts without them, because they
/// bring some fifty more libraries that would take most of the time of a short command.
[[nodiscard]] Result<> load_libraries();

}  // namespace limn::live
