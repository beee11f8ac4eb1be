#pragma once

#include <memory>
#include <string_view>

namespace limn {

/// Not a string, which would be filled with zeros first.
struct Bytes {
    std::unique_ptr<char[]> data;
    std::size_t size = 0;

    [[nodiscard]] std::string_view view() const { return {data.get(), size}; }
};

/// In either alphabet: with `+` and `/`, or with `-` and `_`.
[[nodiscard]] bool is_base64(char c);

/// Decodes up to the first character that is neither base64 nor white space, and leaves the rest in `text`.
[[nodiscard]] Bytes take_base64(std::string_view& text);

}  // namespace limn
