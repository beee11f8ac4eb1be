#include "glsl/full_screen.hpp"

#include <fmt/core.h>

#include <set>

#include "core/keyword.hpp"
#include "core/text.hpp"
#include "glsl/declarations.hpp"
#include "glsl/legacy.hpp"

namespace limn::glsl {
namespace {

constexpr std::string_view coordinates = "vec4(limn_Vertex.xy * 0.5 + 0.5, 0, 1)";

/// A vec4, which the input's own type cuts short.
std::string_view value_for(const Declaration& input) {
    constexpr Keyword<std::string_view> known[] = {
        {"v_position", "gl_Position"},
        {"v_color", "vec4(1)"},
        {"v_normal", "vec4(0, 0, 1, 0)"},
        {"surfacePosition", "vec4(limn_Vertex.xy * 0.5 * surfaceResolution / surfaceResolution.y, 0, 1)"}};
    if (const auto* found = find_named(known, input.name)) return found->value;
    const auto name = lower_case(input.name);
    const bool textured = input.type == "vec2" || name.find("coord") != name.npos || name.ends_with("uv");
    return textured ? coordinates : "0";
}

/// The layout and interpolation, which must be alike in both stages.
std::string_view qualifiers_of(const Tokens& tokens, const Declaration& input) {
    auto storage = input.begin;
    while (tokens.text(storage) != input.storage) ++storage;
    return storage == input.begin ? "" : tokens.between(input.begin, storage);
}

}  // namespace

Unit full_screen_vertex(const Unit& fragment, Api api) {
    const auto source = adapt(fragment, api).text;
    const Tokens tokens{source};
    const bool modern = version_of(tokens).has_in_out();
    std::string text;
    for (std::size_t i = 0; i < tokens.size() && text.empty(); ++i)
        if (tokens.is_directive(i, "version")) text = tokens.between(i, tokens.directive_end(i));
    text += fmt::format("\n{} vec4 limn_Vertex;\n", modern ? "in" : "attribute");
    if (tokens.mentions("surfacePosition")) text += "uniform vec2 surfaceResolution;\n";

    std::string body = "gl_Position = vec4(limn_Vertex.xy, 0, 1);\n";
    std::set<std::string_view> fed;
    for (const auto& input : declarations_of(tokens)) {
        if (!is_one_of(input.storage, {"in", "varying"}) || !input.plain || input.name.starts_with("gl_") ||
            !fed.insert(input.name).second)
            continue;
        text += fmt::format("{} {} {} {};\n", modern ? qualifiers_of(tokens, input) : "", modern ? "out" : "varying",
                            input.type, input.name);
        body += fmt::format("{} = {}({});\n", input.name, input.type, value_for(input));
    }
    if (tokens.mentions("gl_TexCoord")) body += fmt::format("gl_TexCoord[0] = {};\n", coordinates);
    if (tokens.mentions("gl_Color")) body += "gl_FrontColor = vec4(1);\n";
    return {Stage::vertex, {}, fmt::format("{}void main() {{\n{}}}\n", text, body)};
}

}  // namespace limn::glsl
