#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace limn::world {

constexpr std::string_view blanks = " \t";
constexpr std::string_view blanks_and_backtick = " \t`";

/// One line of a game's file. Every view points into the file's text, so each can be given a place.
struct Line {
    std::string_view text;  ///< Without blanks at either end.
    std::vector<std::string_view> words;

    /// Empty, at the end of the line, past the last word.
    [[nodiscard]] std::string_view operator[](std::size_t index) const {
        return index < words.size() ? words[index] : text.substr(text.size());
    }
    /// The rest of the line, starting at a word.
    [[nodiscard]] std::string_view from(std::size_t index) const {
        return text.substr(static_cast<std::size_t>((*this)[index].data() - text.data()));
    }
    /// The words from `first` to before `end`, made one by a `$` for each space.
    [[nodiscard]] std::string as_one_word(std::size_t first, std::size_t end) const;
    /// Drops a lone `#` at or after word `first`, and all that follows it.
    void drop_comment(std::size_t first);
};

[[nodiscard]] Line split_line(std::string_view text, std::string_view separators);
/// True for a line that starts with a lone `#`.
[[nodiscard]] bool is_comment(std::string_view line);
/// The lines that are neither blank nor comments.
[[nodiscard]] std::vector<Line> lines_of(std::string_view text, std::string_view separators = blanks_and_backtick);

/// The `-?digits[.digits]` that a word starts with, or 0.
[[nodiscard]] double leading_number(std::string_view word);
/// What follows that number.
[[nodiscard]] std::string_view after_number(std::string_view word);
/// True when `leading_number` finds digits.
[[nodiscard]] bool starts_with_number(std::string_view word);
/// Rounds toward zero, and holds the result inside an `int`.
[[nodiscard]] int truncated(double value);
/// Holds a position inside `limits::coordinate`.
[[nodiscard]] float coordinate(double tiles);

}  // namespace limn::world
