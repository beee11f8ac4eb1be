#pragma once

#include <charconv>
#include <cmath>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace limn {

/// Removes the first line from `text` and returns it without its LF or CRLF.
std::string_view take_line(std::string_view& text);
/// Removes the first run of characters not in `separators` from `text` and returns it; empty at the end.
std::string_view take_word(std::string_view& text, std::string_view separators = " \t");
[[nodiscard]] std::vector<std::string_view> split_words(std::string_view text, std::string_view separators = " \t");
[[nodiscard]] std::string_view trim(std::string_view text);
[[nodiscard]] std::string_view without_byte_order_mark(std::string_view text);
[[nodiscard]] std::string lower_case(std::string_view text);
[[nodiscard]] bool equal_ignoring_case(std::string_view a, std::string_view b);

/// The whole of `text` as a finite decimal number, with an optional sign.
template <class T>
[[nodiscard]] std::optional<T> parse_number(std::string_view text) {
    if (text.size() > 1 && text[0] == '+' && text[1] != '-') text.remove_prefix(1);
    T value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    if constexpr (std::is_floating_point_v<T>) {
        if (!std::isfinite(value)) return std::nullopt;
    }
    return value;
}

/// The choice that `word` most likely misspells, if any is near enough.
[[nodiscard]] std::optional<std::string_view> nearest(std::string_view word, std::span<const std::string_view> choices);
/// Help for a diagnostic: "did you mean 'x'?", else the choices when they are few, else nothing.
[[nodiscard]] std::string suggest(std::string_view word, std::span<const std::string_view> choices);

}  // namespace limn
