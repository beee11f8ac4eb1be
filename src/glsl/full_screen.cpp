#include "glsl/full_screen.hpp"

#include <fmt/core.h>

#include "core/keyword.hpp"
#include "glsl/legacy.hpp"
#include "glsl/varyings.hpp"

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
    return takes_coordinates(input) ? coordinates : "0";
}

}  // namespace

Unit full_screen_vertex(const Unit& fragment, Api api) {
    const auto source = adapt(fragment, api).text;
    const Tokens tokens{source};
    const Version version = version_of(tokens);
    auto text =
        fmt::format("{}\n{} vec4 limn_Vertex;\n", version_line(tokens), version.has_in_out() ? "in" : "attribute");
    if (tokens.mentions("surfacePosition")) text += "uniform vec2 surfaceResolution;\n";

    std::string body = "gl_Position = vec4(limn_Vertex.xy, 0, 1);\n";
    for (const auto& input : varyings_of(tokens)) {
        text += output_for(tokens, input, version);
        body += fmt::format("{} = {}({});\n", input.name, input.type, value_for(input));
    }
    if (tokens.mentions("gl_TexCoord")) body += fmt::format("gl_TexCoord[0] = {};\n", coordinates);
    if (tokens.mentions("gl_Color")) body += "gl_FrontColor = vec4(1);\n";
    return {Stage::vertex, {}, fmt::format("{}void main() {{\n{}}}\n", text, body)};
}

}  // namespace limn::glsl
