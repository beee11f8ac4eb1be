#include "scene/read_uniform.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "scene/read_paint.hpp"

namespace limn::scene {
namespace {

constexpr std::string_view inverse_prefix = "inverse-";

std::size_t count_of(UniformType type) {
    constexpr std::size_t counts[] = {1, 1, 2, 3, 4, 1, 9, 16};
    return counts[static_cast<std::size_t>(type)];
}

void read_literal(UniformDesc& uniform, Words words) {
    const auto count = count_of(uniform.type);
    if (const auto color =
            count >= 3 && count <= 4 && words.size() == 1 ? named_color(words[0].text()) : std::nullopt) {
        std::copy_n(&color->r, 4, uniform.value.begin());
        return;
    }
    if (!has_count(words, {count},
                   fmt::format("{} for a {}", count == 1 ? "one number" : fmt::format("{} numbers", count),
                               name_of(uniform_types, uniform.type))))
        return;
    if (uniform.type == UniformType::sampler)
        uniform.value[0] = integer(words[0], 0, glsl::texture_units - 1).value_or(0);
    else if (uniform.type == UniformType::integer)
        uniform.value[0] = integer(words[0]).value_or(0);
    else
        for (std::size_t i = 0; i < count; ++i) uniform.value[i] = number(words[i]).value_or(0.0F);
}

void report_unknown_feed(Word word, bool matrix) {
    std::vector<std::string> inverses;
    auto names = matrix ? names_in(matrix_feeds) : names_in(value_feeds);
    if (matrix)
        for (const auto name : names) inverses.push_back(fmt::format("{}{}", inverse_prefix, name));
    names.insert(names.end(), inverses.begin(), inverses.end());
    report_unknown(word, "unknown-keyword", matrix ? "matrix" : "value", names);
}

void read_feed(UniformDesc& uniform, Words words) {
    const bool matrix = uniform.type == UniformType::mat4;
    auto name = words[0].text();
    uniform.inverse = matrix && name.starts_with(inverse_prefix);
    if (uniform.inverse) name.remove_prefix(inverse_prefix.size());
    const auto* row = matrix ? find_named(matrix_feeds, name) : find_named(value_feeds, name);
    if (!row) return report_unknown_feed(words[0], matrix);

    uniform.feed = row->value;
    if (uniform.feed != Feed::relative_time)
        has_count(words, {1}, words[0].text());
    else if (has_count(words, {2}, "relative-time SECONDS"))
        uniform.value[0] = number(words[1]).value_or(0.0F);
}

}  // namespace

std::optional<UniformDesc> read_uniform(Reading& reading, Entry entry) {
    const Words name = entry.name().from(1);
    if (!has_count(name, {2}, "uniform TYPE NAME = VALUE")) return std::nullopt;
    const auto type = keyword(name[0], uniform_types);
    if (!type) return std::nullopt;

    UniformDesc uniform{.name = std::string{name[1].text()}, .type = *type};
    const Words words = entry.value();
    const char first = words.empty() || words[0].text().empty() ? '0' : words[0].text()[0];
    if ((*type == UniformType::vec3 || *type == UniformType::vec4) && !words.empty() &&
        (first == '#' || words[0].is("color") || words[0].is("rgb"))) {
        assign(uniform.paint, read_paint(reading, words));
        std::copy_n(&uniform.paint.fixed.r, 4, uniform.value.begin());
        if (const auto set = uniform.paint.colors == none ? reading.setting(uniform.name) : std::nullopt)
            read_literal(uniform, *set);
        return uniform;
    }
    if (first >= 'A' && *type != UniformType::sampler) {
        read_feed(uniform, words);
        return uniform;
    }
    read_literal(uniform, words);
    if (const auto set = reading.setting(uniform.name)) read_literal(uniform, *set);
    return uniform;
}

}  // namespace limn::scene
