#include "scene/knobs.hpp"

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "scene/read_paint.hpp"

namespace limn::scene {
namespace {

using Kind = tml::Knob::Kind;

constexpr std::size_t most_values = 4;

/// Words that an expression made, or that came from a variable or a template's argument, belong to another line.
bool is_written_here(Word word, Word key) {
    const Span place = word.span();
    if (place.file != key.span().file || place.begin < key.span().end) return false;
    const std::string_view text = word.report().source(place.file).text;
    const std::uint32_t quote = word.quoted() ? 1 : 0;
    return text.find('\n', key.span().end) >= place.begin &&
           text.substr(place.begin + quote, place.end - place.begin - 2 * quote) == word.text();
}

}  // namespace

bool read_knob_values(tml::Knob& knob, std::span<const std::string_view> words) {
    knob.values.clear();
    if (const auto color = words.size() == 1 ? named_color(words[0]) : std::nullopt) {
        knob.kind = Kind::hex;
        const bool has_alpha = words[0].starts_with('#') && words[0].size() > 7;
        for (int i = 0; i < (has_alpha ? 4 : 3); ++i) knob.values.push_back(std::round((*color)[i] * 255));
        return true;
    }
    for (const auto word : words) {
        const bool is_truth = word == "true" || word == "false";
        if (is_truth) knob.kind = Kind::boolean;
        const auto value = is_truth ? std::optional<double>{word == "true"} : parse_number<double>(word);
        if (!value) return false;
        knob.values.push_back(*value);
    }
    return !words.empty() && words.size() <= most_values;
}

void offer_knob(Reading& reading, tml::Knob knob, Words words) {
    if (!words.empty() && words[0].is("rgb")) {
        knob.kind = Kind::bytes;
        knob.settable = false;
        words = words.from(1);
    }
    std::vector<std::string_view> texts;
    for (std::size_t i = 0; i < words.size() && !words[i].is("range") && !words[i].is("label"); ++i) {
        if (i == most_values || !is_written_here(words[i], words.owner())) return;
        texts.push_back(words[i].text());
        knob.words.push_back(words[i].span());
    }
    if (read_knob_values(knob, texts)) reading.places.knobs.push_back(std::move(knob));
}

void offer_uniform(Reading& reading, std::string_view shader, const UniformDesc& uniform, Entry line) {
    if (uniform.feed != Feed::literal || uniform.type == UniformType::sampler) return;
    tml::Knob knob{
        .group = "Shader " + std::string{shader}, .name = uniform.name, .label = uniform.label, .settable = true};
    if (is_whole(uniform.type)) knob.kind = uniform.type == UniformType::boolean ? Kind::boolean : Kind::integer;
    for (int i = 0; uniform.range && i < 4; ++i) {
        knob.lowest.push_back(uniform.range->lowest[i]);
        knob.highest.push_back(uniform.range->highest[i]);
    }
    offer_knob(reading, std::move(knob), line.value());
}

void offer_variables(Reading& reading) {
    for (const Words words : reading.document.variables()) {
        // A word such as "red" or "tan" may be meant as text.
        if (words.size() == 1 && !words[0].text().starts_with('#') && named_color(words[0].text())) continue;
        offer_knob(reading, {.group = "Variables", .name = std::string{words.owner().text()}, .settable = true}, words);
    }
}

}  // namespace limn::scene
