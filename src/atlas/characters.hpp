#pragma once

#include <string>
#include <string_view>

#include "atlas/font.hpp"

/// Unicode spells an accented letter either whole or as a letter and its marks, as macOS does.
namespace limn::atlas {

/// Reads the character that starts at `at` and moves past it. A byte that is not UTF-8 is U+FFFD.
char32_t take_character(std::string_view text, std::size_t& at);

/// The same, but a letter and the marks after it are one character where `font` draws that.
char32_t take_whole_letter(const Font& font, std::string_view text, std::size_t& at);

/// As `take_whole_letter`, with no call for ASCII.
inline char32_t take_letter(const Font& font, std::string_view text, std::size_t& at) {
    const char next = at + 1 < text.size() ? text[at + 1] : '\0';
    if (static_cast<unsigned char>(text[at] | next) < 0x80) return static_cast<char32_t>(text[at++]);
    return take_whole_letter(font, text, at);
}

/// NFC and NFD. Text that is not UTF-8 comes back as it is.
[[nodiscard]] std::string composed(std::string_view text);
[[nodiscard]] std::string decomposed(std::string_view text);

/// The characters of `text` that are not ASCII, each run with the letter before it, which may be the one it marks.
[[nodiscard]] std::string beyond_ascii(std::string_view text);

/// A character's letter, followed by its marks if it has any.
[[nodiscard]] std::u32string parts_of(char32_t code);

}  // namespace limn::atlas
