#include "atlas/characters.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

namespace limn::atlas {
namespace {

bool is_ascii(char byte) { return static_cast<unsigned char>(byte) < 0x80; }

const utf8proc_uint8_t* bytes_of(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

std::string normalised(std::string_view text, utf8proc_option_t form) {
    if (std::ranges::all_of(text, is_ascii)) return std::string{text};
    utf8proc_uint8_t* bytes = nullptr;
    const auto size =
        utf8proc_map(bytes_of(text), std::ssize(text), &bytes, static_cast<utf8proc_option_t>(form | UTF8PROC_STABLE));
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner{bytes, std::free};
    return size < 0 ? std::string{text} : std::string{bytes, bytes + size};
}

/// The one character that stands for both, if there is one.
std::optional<char32_t> joined(char32_t letter, char32_t mark) {
    constexpr char32_t first_mark = 0x300;
    constexpr auto compose = static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_STABLE);
    std::array pair{static_cast<utf8proc_int32_t>(letter), static_cast<utf8proc_int32_t>(mark)};
    if (mark < first_mark || utf8proc_normalize_utf32(pair.data(), pair.size(), compose) != 1) return std::nullopt;
    return static_cast<char32_t>(pair[0]);
}

bool draws(const Font& font, char32_t code) {
    const Glyph* glyph = font.glyph(code);
    return glyph != nullptr && glyph->region.width > 0;
}

}  // namespace

char32_t take_character(std::string_view text, std::size_t& at) {
    const auto rest = text.substr(at);
    utf8proc_int32_t code = 0;
    const auto length = utf8proc_iterate(bytes_of(rest), std::ssize(rest), &code);
    at += length > 0 ? static_cast<std::size_t>(length) : 1;
    return length > 0 ? static_cast<char32_t>(code) : U'\uFFFD';
}

char32_t take_whole_letter(const Font& font, std::string_view text, std::size_t& at) {
    char32_t taken = take_character(text, at);
    std::optional<char32_t> letter = taken;
    for (auto next = at; next < text.size();) {
        const char32_t mark = take_character(text, next);
        letter = joined(*letter, mark);
        // A grid that has a cell for the mark means it to overprint.
        if (!letter || (font.desc().grid && draws(font, mark))) break;
        if (!draws(font, *letter)) continue;
        taken = *letter;
        at = next;
    }
    return taken;
}

std::string composed(std::string_view text) { return normalised(text, UTF8PROC_COMPOSE); }

std::string decomposed(std::string_view text) { return normalised(text, UTF8PROC_DECOMPOSE); }

std::string beyond_ascii(std::string_view text) {
    std::string kept;
    for (std::size_t at = 0; at < text.size(); ++at)
        if (!is_ascii(text[at]) || (at + 1 < text.size() && !is_ascii(text[at + 1]))) kept += text[at];
    return kept;
}

std::u32string parts_of(char32_t code) {
    std::array<utf8proc_int32_t, 4> parts{};  // Unicode's longest.
    const auto count = utf8proc_decompose_char(static_cast<utf8proc_int32_t>(code), parts.data(), parts.size(),
                                               UTF8PROC_DECOMPOSE, nullptr);
    return {parts.begin(), parts.begin() + std::clamp<std::ptrdiff_t>(count, 0, parts.size())};
}

}  // namespace limn::atlas
