#include "core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>

#include "core/encoding.hpp"

namespace limn {
namespace {

constexpr std::size_t longest_compared = 96;

char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

/// Insertions, deletions, changes and swaps of neighbours, ignoring case. It gives up on reaching `enough`.
std::size_t edit_distance(std::string_view a, std::string_view b, std::size_t enough) {
    std::array<std::array<std::uint8_t, longest_compared + 1>, 3> rows{};
    std::iota(rows[0].begin(), rows[0].begin() + std::ssize(b) + 1, 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        auto& row = rows[i % 3];
        const auto& above = rows[(i - 1) % 3];
        std::uint8_t least = row[0] = static_cast<std::uint8_t>(i);
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const int change = lower(a[i - 1]) == lower(b[j - 1]) ? 0 : 1;
            int steps = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + change});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                steps = std::min(steps, rows[(i - 2) % 3][j - 2] + 1);
            row[j] = static_cast<std::uint8_t>(steps);
            least = std::min(least, row[j]);
        }
        if (least >= enough) return enough;
    }
    return rows[a.size() % 3][b.size()];
}

}  // namespace

std::string_view take_line(std::string_view& text) {
    const auto end = std::min(text.find('\n'), text.size());
    auto line = text.substr(0, end);
    text.remove_prefix(std::min(end + 1, text.size()));
    if (line.ends_with('\r')) line.remove_suffix(1);
    return line;
}

std::string_view take_word(std::string_view& text, std::string_view separators) {
    text.remove_prefix(std::min(text.find_first_not_of(separators), text.size()));
    const auto word = text.substr(0, text.find_first_of(separators));
    text.remove_prefix(word.size());
    return word;
}

std::vector<std::string_view> split_words(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> words;
    for (auto word = take_word(text, separators); !word.empty(); word = take_word(text, separators))
        words.push_back(word);
    return words;
}

std::string_view trim(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string_view without_byte_order_mark(std::string_view text) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    return text.substr(text.starts_with(mark) ? mark.size() : 0);
}

std::string lower_case(std::string_view text) {
    std::string result{text};
    std::ranges::transform(result, result.begin(), lower);
    return result;
}

bool equal_ignoring_case(std::string_view a, std::string_view b) { return std::ranges::equal(a, b, {}, lower, lower); }

std::optional<std::string_view> nearest(std::string_view word, std::span<const std::string_view> choices) {
    std::optional<std::string_view> best;
    std::size_t to_beat = std::min(std::max<std::size_t>(word.size() / 3, 1) + 1, word.size());
    for (const auto choice : choices) {
        const auto [shorter, longer] = std::minmax({word.size(), choice.size()});
        if (longer > longest_compared || longer - shorter >= to_beat) continue;
        if (const auto distance = edit_distance(word, choice, to_beat); distance < to_beat) {
            to_beat = distance;
            best = choice;
        }
    }
    if (best || word.size() < 3) return best;
    const auto completed = std::ranges::find_if(choices, [&](auto choice) { return choice.starts_with(word); });
    return completed == choices.end() ? std::nullopt : std::optional{*completed};
}

std::string suggest(std::string_view word, std::span<const std::string_view> choices) {
    constexpr std::size_t most_listed = 24;
    if (std::ranges::any_of(choices, [](std::string_view choice) { return !first_foreign_byte(choice).empty(); }))
        return "some of the names there are not UTF-8, and may be Latin-1 or Windows-1252: save their file as UTF-8";
    if (const auto best = nearest(word, choices)) return fmt::format("did you mean '{}'?", *best);
    if (choices.empty() || choices.size() > most_listed) return {};
    return fmt::format("use one of: {}", fmt::join(choices, ", "));
}

}  // namespace limn
