#pragma once

#include <array>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>

#include "core/keyword.hpp"
#include "tml/document.hpp"

/// Words to values. Each function reports what is wrong, and then returns nothing.
namespace limn::tml {

[[nodiscard]] std::optional<float> number(Word word);
/// A fraction is rounded, halves away from zero.
[[nodiscard]] std::optional<int> integer(Word word, int lowest = -2'147'483'647, int highest = 2'147'483'647);
[[nodiscard]] std::optional<bool> boolean(Word word);

/// `form` shows the right way to write the line, such as "translate x y [z]".
bool has_count(Words words, std::initializer_list<std::size_t> counts, std::string_view form);

struct Numbers {
    std::array<float, 16> values{};
    std::size_t count = 0;

    float operator[](std::size_t index) const { return values[index]; }
};
[[nodiscard]] std::optional<Numbers> numbers(Words words, std::initializer_list<std::size_t> counts,
                                             std::string_view form);

/// The value of `key = word`.
[[nodiscard]] std::optional<Word> single(Entry entry);
[[nodiscard]] std::optional<float> number(Entry entry);
[[nodiscard]] std::optional<int> integer(Entry entry, int lowest = -2'147'483'647, int highest = 2'147'483'647);
[[nodiscard]] std::optional<bool> boolean(Entry entry);
/// The words parted by single spaces, so that free text and paths need no quotes.
[[nodiscard]] std::string joined(Words words);

/// Reports a word that is refused for a slip of typing: a no-break space, or an expression without its spaces. False
/// for any other.
bool report_slip(Word word, std::string_view code);
/// "unknown `what` 'word'", with the nearest of `choices` as help.
void report_unknown(Word word, std::string_view code, std::string_view what, std::span<const std::string_view> choices);

template <class T, std::size_t N>
[[nodiscard]] std::optional<T> keyword(Word word, const Keyword<T> (&table)[N]) {
    if (const auto* row = find_named(table, word.text())) return row->value;
    report_unknown(word, "unknown-keyword", "value", names_in(table));
    return std::nullopt;
}

template <class T, std::size_t N>
[[nodiscard]] std::optional<T> keyword(Entry entry, const Keyword<T> (&table)[N]) {
    const auto word = single(entry);
    return word ? keyword(*word, table) : std::nullopt;
}

/// Leaves the default in place after a mistake.
template <class T, class U>
void assign(T& target, const std::optional<U>& value) {
    if (value) target = *value;
}

}  // namespace limn::tml
