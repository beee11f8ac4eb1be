#include <algorithm>

#include "core/text.hpp"
#include "scene/reading.hpp"

namespace limn::scene {
namespace {

std::optional<glsl::Api> api_of(Words words) {
    std::size_t at = 0;
    const auto take = [&](std::initializer_list<std::string_view> choices) {
        const bool found = at < words.size() && std::ranges::any_of(choices, [&](std::string_view choice) {
                               return equal_ignoring_case(words[at].text(), choice);
                           });
        at += found ? 1 : 0;
        return found;
    };
    const bool gles = take({"gles"});
    if (!gles && !take({"opengl"})) return std::nullopt;
    const bool es = gles || take({"es"});
    const auto version = at < words.size() ? parse_number<double>(words[at].text()) : std::nullopt;
    at += version ? 1 : 0;
    const bool core = !es && take({"core"});
    if (!es && !core) take({"compatibility", "compat"});
    if (!es) take({"forward", "forward-compatibility"});

    if (at != words.size()) return std::nullopt;
    if (es) return version.value_or(2) >= 2 ? glsl::Api::es : glsl::Api::legacy;
    return core && version.value_or(0) >= 3.2 ? glsl::Api::core : glsl::Api::legacy;
}

void read_api(Reading& reading, Entry entry) {
    const auto api = api_of(entry.value());
    tml::assign(reading.project.api, api);
    if (!api)
        reading.report.warning("context", entry.value().span(), "this is not understood, so 'opengl 2.1' is used",
                               "write opengl [es] [version] [core or compatibility] [forward]");
}

}  // namespace

void read_context(Reading& reading, Entry entry) {
    constexpr std::string_view keys[] = {"rendering-api", "size"};
    for (const Entry line : entry.children()) {
        if (line.broken()) continue;
        const auto key = line.key().text();
        if (key == "rendering-api")
            read_api(reading, line);
        else if (key == "size")
            reading.project.natural_size = read_size(line);
        else
            reading.report.warning("context", line.key().span(), "this key is not understood, and is ignored",
                                   suggest(key, keys));
    }
}

}  // namespace limn::scene
