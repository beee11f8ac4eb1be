#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "color/fields.hpp"

namespace limn::color {

/// Not a string, which would be filled with zeros first.
struct Bytes {
    std::unique_ptr<char[]> data;
    std::size_t size = 0;

    [[nodiscard]] std::string_view view() const { return {data.get(), size}; }
};

/// In either alphabet.
[[nodiscard]] bool is_base64(char c);

/// Base64 around a gzip or zlib stream, or around gzip without its header. Empty after an error.
[[nodiscard]] std::optional<Bytes> decode_level(std::string_view text, Origin& origin);

}  // namespace limn::color
