#include "mutate.hpp"

#include <random>

#include "core/text.hpp"

namespace limn::fuzz {

std::string mutated(std::string text, std::string_view donor, unsigned seed) {
    static const auto extremes = split_words(
        "0 -1 1 2 0.5 1e-30 1e-44 255 256 999 32767 -32768 65536 1000000 2147483647 -2147483648 4294967296 "
        "9223372036854775807 1e30 -3e38 1e308 nan inf none null \"\"");
    std::mt19937 random{seed};
    const auto pick = [&](const std::vector<std::string_view>& parts) { return parts[random() % parts.size()]; };

    const bool by_line = random() % 3 == 0;
    const std::string_view separators = by_line ? "\n" : " \t\n,;_|=`()\":";
    const auto parts = split_words(text, separators);
    const auto others = split_words(random() % 2 == 0 ? text : donor, separators);
    if (parts.empty() || others.empty()) return text;

    auto part = pick(parts);
    std::string replacement{pick(others)};
    if (const auto way = random() % 6; way == 0) {
        replacement.clear();
    } else if (way < 3 || by_line) {
        if (way % 2 == 0) replacement += (by_line ? "\n" : " ") + std::string{part};
    } else {
        for (int tries = 0; tries < 10 && !parse_number<double>(part); ++tries) part = pick(parts);
        replacement = pick(extremes);
    }
    return text.replace(static_cast<std::size_t>(part.data() - text.data()), part.size(), replacement);
}

}  // namespace limn::fuzz
