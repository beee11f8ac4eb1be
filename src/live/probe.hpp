#pragma once

#include <string>

#include "core/result.hpp"

/// Each opens a device as `run` does, says what it found, and closes it.
namespace limn::live {

[[nodiscard]] Result<std::string> probe_window();
[[nodiscard]] Result<std::string> probe_speakers();

}  // namespace limn::live
