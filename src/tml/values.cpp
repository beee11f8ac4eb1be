#include "tml/values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/searching.hpp"
#include "core/text.hpp"

namespace limn::tml {
namespace {

std::nullopt_t not_a_number(Word word) {
    if (report_slip(word, "not-a-number")) return std::nullopt;
    const auto text = word.text();
    std::string_view help = "write a number such as 1, -0.5 or 2e3";
    if (word.quoted() && parse_number<double>(text)) help = "remove the quotes";
    if (text.find_first_of("*/+()", 1) != text.npos) help = "an expression has spaces round each part: _i ( 2 * 3 )";
    if (text.find('$') != text.npos)
        help = "a variable is a whole word, $(NAME); to negate one, write _i ( - $(NAME) )";
    if (text.find(',') != text.npos) help = "write fractions with a dot, and part numbers with spaces";
    if (text.starts_with("$(") && text.ends_with(')')) help = "define it in a top-level 'variables' object";
    word.report().error("not-a-number", word.span(), fmt::format("'{}' is not a number", text), std::string{help});
    return std::nullopt;
}

}  // namespace

std::optional<float> number(Word word) {
    if (word.quoted()) return not_a_number(word);
    if (const auto value = parse_number<float>(word.text())) return value;
    // Exporters write doubles, which can be too small for a float.
    if (const auto tiny = parse_number<double>(word.text()); tiny && std::abs(*tiny) < 1) return 0.0F;
    return not_a_number(word);
}

std::optional<int> integer(Word word, int lowest, int highest) {
    const auto value = word.quoted() ? std::nullopt : parse_number<double>(word.text());
    if (!value) return not_a_number(word);
    const double rounded = std::round(*value);
    if (rounded >= lowest && rounded <= highest) return static_cast<int>(rounded);
    word.report().error("out-of-range", word.span(), fmt::format("{} is out of range", word.text()),
                        fmt::format("use a number from {} to {}", lowest, highest));
    return std::nullopt;
}

std::optional<bool> boolean(Word word) {
    constexpr Keyword<bool> booleans[] = {{"true", true}, {"false", false}};
    return keyword(word, booleans);
}

bool has_count(Words words, std::initializer_list<std::size_t> counts, std::string_view form) {
    if (std::ranges::find(counts, words.size()) != counts.end()) return true;
    Report& report = words.owner().report();
    for (std::size_t i = 0; i < words.size(); ++i)
        if (report_slip(words[i], "wrong-count")) return false;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (words[i].quoted() || !words[i].text().starts_with('#')) continue;
        report.error("wrong-count", words.from(i).span(), "a comment cannot follow an entry",
                     "move it to a line of its own");
        return false;
    }
    report.error("wrong-count", words.span(),
                 fmt::format("expected {} {} here, not {}", fmt::join(counts, " or "),
                             std::max(counts) == 1 ? "value" : "values", words.size()),
                 fmt::format("write {}", form));
    return false;
}

std::optional<Numbers> numbers(Words words, std::initializer_list<std::size_t> counts, std::string_view form) {
    if (!has_count(words, counts, form)) return std::nullopt;
    Numbers result{.count = words.size()};
    bool fine = true;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const auto value = number(words[i]);
        fine &= value.has_value();
        result.values.at(i) = value.value_or(0.0F);
    }
    return fine ? std::optional{result} : std::nullopt;
}

std::optional<Word> single(Entry entry) {
    if (!has_count(entry.value(), {1}, "one word, or text in quotes")) return std::nullopt;
    return entry.value()[0];
}

std::optional<float> number(Entry entry) {
    const auto word = single(entry);
    return word ? number(*word) : std::nullopt;
}

std::optional<int> integer(Entry entry, int lowest, int highest) {
    const auto word = single(entry);
    return word ? integer(*word, lowest, highest) : std::nullopt;
}

std::optional<bool> boolean(Entry entry) {
    const auto word = single(entry);
    return word ? boolean(*word) : std::nullopt;
}

std::string joined(Words words) {
    std::string text;
    for (std::size_t i = 0; i < words.size(); ++i) text.append(i == 0 ? "" : " ").append(words[i].text());
    return text;
}

bool report_slip(Word word, std::string_view code) {
    const auto text = word.text();
    if (text.find("\xC2\xA0") != text.npos)
        word.report().error(code, word.span(), "there is a no-break space (U+00A0) in this", "type an ordinary space");
    else if (word.is("_i") || (!word.quoted() && text.starts_with("_i(")))
        word.report().error(code, word.span(), "this expression lacks spaces round its brackets",
                            "part every number, operator and bracket with spaces: _i ( 1 / $(N) )");
    else
        return false;
    return true;
}

void report_unknown(Word word, std::string_view code, std::string_view what,
                    std::span<const std::string_view> choices) {
    if (report_slip(word, code)) return;
    word.report().error(code, word.span(), fmt::format("unknown {} '{}'", what, word.text()),
                        !word.report().full() && worth_searching(choices.size(), word.report().error_count())
                            ? suggest(word.text(), choices)
                            : "");
}

}  // namespace limn::tml
