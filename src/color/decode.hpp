#pragma once

#include <optional>
#include <string_view>

#include "color/fields.hpp"
#include "core/base64.hpp"

namespace limn::color {

/// Base64 around a gzip or zlib stream, or around gzip without its header. Empty after an error.
[[nodiscard]] std::optional<Bytes> decode_level(std::string_view text, Origin& origin);

}  // namespace limn::color
