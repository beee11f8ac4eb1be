#pragma once

#include <string_view>
#include <vector>

namespace limn {

/// Red, green, blue and alpha for each pixel of a Radiance file that `decode_image` accepts, top row first. Empty for
/// any other format.
[[nodiscard]] std::vector<float> decode_hdr(std::string_view bytes);

}  // namespace limn
