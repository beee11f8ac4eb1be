#include "world/data/lines.hpp"

#include <algorithm>
#include <charconv>
#include <limits>

#include "core/text.hpp"
#include "world/limits.hpp"

namespace limn::world {

std::string Line::as_one_word(std::size_t first, std::size_t end) const {
    std::string word{words[first]};
    for (auto i = first + 1; i < end; ++i) word.append("$").append(words[i]);
    return word;
}

void Line::drop_comment(std::size_t first) {
    for (std::size_t i = first; i < words.size(); ++i) {
        if (words[i] != "#") continue;
        text = trim(text.substr(0, text.size() - from(i).size()));
        words.resize(i);
    }
}

Line split_line(std::string_view text, std::string_view separators) {
    return {trim(text), split_words(trim(text), separators)};
}

bool is_comment(std::string_view line) { return take_word(line) == "#"; }

std::vector<Line> lines_of(std::string_view text, std::string_view separators) {
    std::vector<Line> lines;
    while (!text.empty())
        if (const auto line = trim(take_line(text)); !line.empty() && !is_comment(line))
            lines.push_back(split_line(line, separators));
    return lines;
}

bool starts_with_number(std::string_view word) {
    if (word.starts_with('-')) word.remove_prefix(1);
    if (word.starts_with('.')) word.remove_prefix(1);
    return !word.empty() && word[0] >= '0' && word[0] <= '9';
}

double leading_number(std::string_view word) {
    constexpr double largest = 1e15;  // Products of a few such numbers stay finite as floats go to pixels.
    double value = 0;
    if (starts_with_number(word))
        std::from_chars(word.data(), word.data() + word.size(), value, std::chars_format::fixed);
    return std::clamp(value, -largest, largest);
}

std::string_view after_number(std::string_view word) {
    double value = 0;
    const auto* end = word.data() + word.size();
    return {std::from_chars(word.data(), end, value, std::chars_format::fixed).ptr, end};
}

int truncated(double value) {
    using Limits = std::numeric_limits<int>;
    return static_cast<int>(std::clamp<double>(value, Limits::min(), Limits::max()));
}

float coordinate(double tiles) {
    return std::clamp(static_cast<float>(tiles), -limits::coordinate, limits::coordinate);
}

}  // namespace limn::world
