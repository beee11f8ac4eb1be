#pragma once

#include <string>
#include <string_view>

#include "core/result.hpp"
#include "limn/image.hpp"

namespace limn::live {

/// Writes the first of STEM-001.png, STEM-002.png... that is not in the current folder, and returns its name.
[[nodiscard]] Result<std::string> save_screenshot(const Image& picture, std::string_view stem, bool alpha);

}  // namespace limn::live
