#include "glsl/varyings.hpp"

#include <fmt/core.h>

#include <set>

#include "core/keyword.hpp"
#include "core/text.hpp"

namespace limn::glsl {

std::string_view version_line(const Tokens& tokens) {
    for (std::size_t i = 0; i < tokens.size(); ++i)
        if (tokens.is_directive(i, "version")) return tokens.between(i, tokens.directive_end(i));
    return {};
}

std::vector<Declaration> varyings_of(const Tokens& fragment) {
    std::vector<Declaration> inputs;
    std::set<std::string_view> names;
    for (const auto& input : declarations_of(fragment))
        if (is_one_of(input.storage, {"in", "varying"}) && input.plain && !input.name.starts_with("gl_") &&
            names.insert(input.name).second)
            inputs.push_back(input);
    return inputs;
}

std::string output_for(const Tokens& fragment, const Declaration& input, Version vertex) {
    if (!vertex.has_in_out()) return fmt::format("varying {} {};\n", input.type, input.name);
    // The layout and interpolation must be alike in both stages.
    auto storage = input.begin;
    while (fragment.text(storage) != input.storage) ++storage;
    return fmt::format("{} out {} {};\n", storage == input.begin ? "" : fragment.between(input.begin, storage),
                       input.type, input.name);
}

bool takes_coordinates(const Declaration& input) {
    const auto name = lower_case(input.name);
    return input.type == "vec2" || name.find("coord") != name.npos || name.ends_with("uv");
}

VertexPart part_taken_by(const Declaration& input) {
    constexpr Keyword<VertexPart> hints[] = {{"col", VertexPart::color},
                                             {"tint", VertexPart::color},
                                             {"normal", VertexPart::normal},
                                             {"pos", VertexPart::position}};
    const auto name = lower_case(input.name);
    for (const auto& [hint, part] : hints)
        if (name.find(hint) != name.npos) return part;
    return takes_coordinates(input) ? VertexPart::coordinates : VertexPart::nothing;
}

}  // namespace limn::glsl
