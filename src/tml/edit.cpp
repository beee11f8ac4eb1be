#include "tml/edit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/text.hpp"

namespace limn::tml {
namespace {

using Kind = Knob::Kind;

std::string spell_one(Kind kind, double value) {
    if (kind == Kind::boolean) return value != 0 ? "true" : "false";
    if (kind == Kind::real) return fmt::format("{}", static_cast<float>(value) + 0.0F);
    return fmt::format(fmt::runtime(kind == Kind::hex ? "{:02X}" : "{}"), std::llround(value));
}

/// In the manner of the word it replaces.
std::string respell(Kind kind, double value, std::string_view old) {
    const auto was = parse_number<float>(old);
    if (was == static_cast<float>(value)) return std::string{old};
    auto word = spell_one(kind == Kind::boolean && was ? Kind::integer : kind, value);
    if (kind == Kind::real && old.find('.') != old.npos && word.find_first_of(".e") == word.npos) word += ".0";
    return word;
}

}  // namespace

std::vector<std::string> spell(Kind kind, std::span<const double> values) {
    std::vector<std::string> words;
    for (const double value : values) words.push_back(spell_one(kind, value));
    if (kind == Kind::hex) return {fmt::format("#{}", fmt::join(words, ""))};
    return words;
}

std::vector<Edit> edits_for(const Knob& knob, std::span<const double> values, std::string_view text) {
    std::vector<Edit> edits;
    const bool is_list = !knob.opening.empty() || (knob.kind != Kind::hex && knob.words.size() < values.size());
    for (std::size_t i = 0; i < knob.words.size(); ++i) {
        Span place = knob.words[i];
        if (!is_list && place.end > place.begin + 1 && text[place.begin] == '"')
            place = {place.file, place.begin + 1, place.end - 1};
        const auto old = text.substr(place.begin, place.end - place.begin);
        auto word = is_list || knob.kind == Kind::hex
                        ? fmt::format("{}{}{}", knob.opening, fmt::join(spell(knob.kind, values), ", "), knob.closing)
                        : respell(knob.kind, values[i], old);
        if (knob.kind == Kind::hex && old == lower_case(old)) word = lower_case(word);
        edits.push_back({place, std::move(word)});
    }
    return edits;
}

std::string edited(std::string_view text, std::vector<Edit> edits) {
    std::ranges::stable_sort(edits, {}, [](const Edit& edit) { return edit.place.begin; });
    std::string result;
    std::size_t done = 0;
    for (const auto& [place, replacement] : edits) {
        if (place.begin < done) continue;
        result.append(text.substr(done, place.begin - done)).append(replacement);
        done = place.end;
    }
    return result.append(text.substr(done));
}

}  // namespace limn::tml
