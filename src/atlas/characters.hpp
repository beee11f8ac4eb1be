#pragma once

#include <utf8/unchecked.h>

#include <algorithm>
#include <string_view>

namespace limn::atlas {

/// Reads the character that starts at `at` and moves past it. A byte that is not UTF-8 is U+FFFD.
inline char32_t take_character(std::string_view text, std::size_t& at) {
    const char* next = text.data() + at;
    if (static_cast<unsigned char>(*next) < 0x80) return static_cast<char32_t>(text[at++]);
    if (utf8::find_invalid(next, text.data() + std::min(at + 4, text.size())) == next) {
        ++at;
        return U'\uFFFD';
    }
    const char32_t code = utf8::unchecked::next(next);
    at = static_cast<std::size_t>(next - text.data());
    return code;
}

}  // namespace limn::atlas
