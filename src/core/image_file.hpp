#pragma once

#include <string>
#include <string_view>

#include "core/result.hpp"
#include "limn/image.hpp"

namespace limn {

/// Any format stb_image reads. A file that is cut short, or past `limits::image_side`, is refused.
[[nodiscard]] Result<Image> decode_image(std::string_view bytes);

enum class Channels { rgb, rgba };

[[nodiscard]] std::string encode_png(const Image& image, Channels channels);
/// The signature and header that `encode_png` begins with.
[[nodiscard]] std::string png_start(Size size, Channels channels);

}  // namespace limn
