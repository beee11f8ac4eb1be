#include "scene/read_uniform.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/searching.hpp"
#include "core/text.hpp"
#include "scene/read_paint.hpp"

namespace limn::scene {
namespace {

constexpr std::string_view inverse_prefix = "inverse-";

std::size_t count_of(UniformType type) {
    constexpr std::size_t counts[] = {1, 1, 2, 3, 4, 1, 9, 16, 1, 2, 3, 4};
    return counts[static_cast<std::size_t>(type)];
}

bool truth_of(Word word) {
    const auto number = parse_number<double>(word.text());
    return number ? *number != 0 : boolean(word).value_or(false);
}

void read_literal(UniformDesc& uniform, Words words) {
    const auto count = count_of(uniform.type);
    if (const auto color = (uniform.type == UniformType::vec3 || uniform.type == UniformType::vec4) && words.size() == 1
                               ? named_color(words[0].text())
                               : std::nullopt) {
        std::copy_n(&color->r, 4, uniform.value.begin());
        return;
    }
    if (!has_count(words, {count},
                   fmt::format("{} for a {}", count == 1 ? "one number" : fmt::format("{} numbers", count),
                               name_of(uniform_types, uniform.type))))
        return;
    if (uniform.type == UniformType::sampler && !parse_number<double>(words[0].text()))
        words[0].report().error(
            "not-a-number", words.span(), "a sampler's value is a unit, from 0 to 7",
            fmt::format("write 0 here, and tex-id-unit-0 = {} in a texture-component", words[0].text()));
    else if (uniform.type == UniformType::sampler)
        uniform.value[0] = integer(words[0], 0, glsl::texture_units - 1).value_or(0);
    else if (uniform.type == UniformType::boolean)
        uniform.value[0] = truth_of(words[0]) ? 1 : 0;
    else if (is_whole(uniform.type))
        for (std::size_t i = 0; i < count; ++i) uniform.value[i] = integer(words[i]).value_or(0);
    else
        for (std::size_t i = 0; i < count; ++i) uniform.value[i] = number(words[i]).value_or(0.0F);
}

void report_unknown_feed(Words words, bool matrix) {
    const Word word = words[0];
    if (report_slip(word, "unknown-keyword")) return;
    if (!matrix && word.text().ends_with("-matrix"))
        return word.report().error("unknown-keyword", word.span(), "only a mat4 can take a matrix",
                                   "write uniform mat4");
    if (!matrix && words.size() > 1 && !nearest(word.text(), names_in(value_feeds)))
        return word.report().error("unknown-keyword", word.span(), fmt::format("unknown value '{}'", word.text()),
                                   fmt::format("for a colour channel, write color {}", joined(words)));
    std::vector<std::string> inverses;
    auto names = matrix ? names_in(matrix_feeds) : names_in(value_feeds);
    if (matrix)
        for (const auto name : names) inverses.push_back(fmt::format("{}{}", inverse_prefix, name));
    names.insert(names.end(), inverses.begin(), inverses.end());
    report_unknown(word, "unknown-keyword", matrix ? "matrix" : "value", names);
}

void read_pass_number(Reading& reading, UniformDesc& uniform, Word word) {
    const int pass = integer(word, 0).value_or(0);
    uniform.value[0] = pass;
    reading.last_steps.emplace_back([&reading, word, pass] {
        if (pass >= std::ssize(reading.project.passes))
            reading.report.error("out-of-range", word.span(), fmt::format("there is no pass {}", pass),
                                 "passes count from 0, in the order of 'rendering'");
    });
}

void read_feed(Reading& reading, UniformDesc& uniform, Words words) {
    const bool matrix = uniform.type == UniformType::mat4;
    auto name = words[0].text();
    uniform.inverse = matrix && name.starts_with(inverse_prefix);
    if (uniform.inverse) name.remove_prefix(inverse_prefix.size());
    const auto* row = matrix ? find_named(matrix_feeds, name) : find_named(value_feeds, name);
    if (!row) return report_unknown_feed(words, matrix);

    uniform.feed = row->value;
    constexpr Keyword<Feed> arguments[] = {
        {" SECONDS", Feed::relative_time}, {" SAMPLER", Feed::texture_size}, {" PASS", Feed::pass_matrix}};
    const auto argument = name_of(arguments, uniform.feed);
    if (!has_count(words, {argument.empty() ? 1U : 2U}, fmt::format("{}{}", words[0].text(), argument))) return;
    if (uniform.feed == Feed::relative_time) uniform.value[0] = number(words[1]).value_or(0.0F);
    if (uniform.feed == Feed::texture_size) uniform.sampler = words[1].text();
    if (uniform.feed == Feed::pass_matrix) read_pass_number(reading, uniform, words[1]);
}

void read_range(UniformDesc& uniform, Words words) {
    const auto count = std::min<std::size_t>(count_of(uniform.type), 4);
    const auto form = "range LOWEST HIGHEST";
    const auto ends = count == 1 ? numbers(words, {2}, form) : numbers(words, {2, 2 * count}, form);
    if (!ends) return;
    UniformRange& range = uniform.range.emplace();
    const std::size_t given = ends->count / 2;
    for (std::size_t i = 0; i < count; ++i) {
        range.lowest[static_cast<int>(i)] = (*ends)[i % given];
        range.highest[static_cast<int>(i)] = (*ends)[given + i % given];
    }
}

/// Reads `range ...` and `label ...`, and returns the words before them.
Words read_hints(UniformDesc& uniform, Words words) {
    const auto next_hint = [&](std::size_t at) {
        while (at < words.size() && !words[at].is("range") && !words[at].is("label")) ++at;
        return std::min(at, words.size());
    };
    const bool has_argument = !words.empty() && words[0].is("texture-size");
    const std::size_t first = next_hint(has_argument ? 2 : 1);
    for (std::size_t at = first; at < words.size(); at = next_hint(at + 1)) {
        const Words rest = words.first(next_hint(at + 1)).from(at + 1);
        if (words[at].is("label"))
            uniform.label = joined(rest);
        else
            read_range(uniform, rest);
    }
    return words.first(first);
}

}  // namespace

std::optional<UniformDesc> read_uniform(Reading& reading, Entry entry) {
    const Words name = entry.name().from(1);
    if (!has_count(name, {2}, "uniform TYPE NAME = VALUE")) return std::nullopt;
    const auto type = keyword(name[0], uniform_types);
    if (!type) return std::nullopt;

    UniformDesc uniform{.name = std::string{name[1].text()}, .type = *type};
    const Words words = read_hints(uniform, entry.value());
    const char first = words.empty() || words[0].text().empty() ? '0' : words[0].text()[0];
    if ((*type == UniformType::vec3 || *type == UniformType::vec4) && !words.empty() &&
        (first == '#' || words[0].is("color") || words[0].is("rgb"))) {
        assign(uniform.paint, read_paint(reading, words));
        std::copy_n(&uniform.paint.fixed.r, 4, uniform.value.begin());
        if (const auto set = uniform.paint.colors == none ? reading.setting(uniform.name) : std::nullopt)
            read_literal(uniform, *set);
        return uniform;
    }
    if (first >= 'A' && *type != UniformType::sampler &&
        (*type != UniformType::boolean || find_named(value_feeds, words[0].text()))) {
        read_feed(reading, uniform, words);
        return uniform;
    }
    read_literal(uniform, words);
    if (const auto set = reading.setting(uniform.name)) read_literal(uniform, *set);
    return uniform;
}

std::vector<PassValue> read_set_line(const Project& project, std::span<const Index> shaders, Entry entry) {
    std::vector<PassValue> values;
    if (!has_count(entry.name().from(1), {1}, "set NAME = VALUE")) return values;
    const Word name = entry.name()[1];
    std::vector<std::string_view> choices;
    for (const Index shader : shaders) {
        const auto& uniforms = project.shaders[shader].uniforms;
        for (Index i = 0; i < uniforms.size(); ++i) {
            if (uniforms[i].feed != Feed::literal || uniforms[i].type == UniformType::sampler) continue;
            choices.push_back(uniforms[i].name);
            if (uniforms[i].name != name.text()) continue;
            UniformDesc read{.type = uniforms[i].type};
            read_literal(read, entry.value());
            values.push_back({shader, i, read.value});
        }
    }
    if (!values.empty()) return values;
    const auto help =
        worth_searching(choices.size(), entry.report().error_count()) ? suggest(name.text(), choices) : "";
    entry.report().error(
        "unknown-id", name.span(), fmt::format("there is no literal uniform '{}' to set", name.text()),
        help.empty() ? fmt::format("give the shader a line such as uniform float {} = 0", name.text()) : help);
    return values;
}

}  // namespace limn::scene
