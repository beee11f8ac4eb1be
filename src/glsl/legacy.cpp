#include "glsl/legacy.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace limn::glsl {
namespace {

/// The GLSL type of a built-in uniform that is adapted, or nothing.
std::string_view matrix_type(std::string_view name) {
    if (name == "gl_NormalMatrix") return "mat3";
    for (const std::string_view suffix : {"Transpose", "Inverse"})
        if (name.ends_with(suffix)) name.remove_suffix(suffix.size());
    const bool adapted =
        name == "gl_ModelViewMatrix" || name == "gl_ProjectionMatrix" || name == "gl_ModelViewProjectionMatrix";
    return adapted ? "mat4" : "";
}

std::string_view input_type(std::string_view name) {
    constexpr std::string_view coordinates = "gl_MultiTexCoord";
    if (name == "gl_Normal") return "vec3";
    const bool numbered = name.size() == coordinates.size() + 1 && name.back() >= '0' && name.back() <= '7';
    return name == "gl_Vertex" || name == "gl_Color" || (numbered && name.starts_with(coordinates)) ? "vec4" : "";
}

void adapt_built_ins(const Tokens& tokens, Stage stage, Editor& editor) {
    const std::string_view input = version_of(tokens).has_in_out() ? "in" : "attribute";
    std::set<std::string> declarations;
    const auto adapted = [&](std::string_view storage, std::string_view type, std::string_view name) {
        auto own = fmt::format("{}{}", adapted_prefix, name.substr(3));
        declarations.insert(fmt::format("{} {} {}; ", storage, type, own));
        return own;
    };
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const auto name = tokens.text(i);
        if (const auto type = matrix_type(name); !type.empty()) editor.replace(name, adapted("uniform", type, name));
        if (stage != Stage::vertex) continue;
        if (const auto type = input_type(name); !type.empty()) editor.replace(name, adapted(input, type, name));
        // A macro pastes the number on.
        if (name == "gl_MultiTexCoord") {
            for (std::size_t unit = 0; unit < texture_units; ++unit)
                adapted(input, "vec4", fmt::format("{}{}", name, unit));
            editor.replace(name, fmt::format("{}{}", adapted_prefix, name.substr(3)));
        }
        if (name == "ftransform" && tokens.text(i + 1) == "(" && tokens.text(i + 2) == ")")
            editor.replace(tokens.between(i, i + 3),
                           fmt::format("({} * {})", adapted("uniform", "mat4", "gl_ModelViewProjectionMatrix"),
                                       adapted(input, "vec4", "gl_Vertex")));
    }
    std::string line;
    for (const auto& declaration : declarations) line += declaration;
    if (!line.empty()) editor.declare(line);
}

}  // namespace

Rewritten adapt(const Unit& unit, Api api) {
    const auto joined = with_joined_lines(unit.text);
    const Tokens tokens{joined};
    const Version version = version_of(tokens);
    Editor editor{tokens};
    if (api == Api::es && !version.stated && !unit.path.empty())
        editor.add_directive("#version 100");
    else if (!version.es)
        adapt_built_ins(tokens, unit.stage, editor);
    // Errors are to name the lines that the user's editor shows.
    for (std::size_t i = 0; i < tokens.size(); ++i)
        if (tokens.is_directive(i, "line")) editor.replace(tokens.between(i, tokens.directive_end(i)), {});
    return editor.finish();
}

bool has_stage(std::span<const Unit> units, Stage stage) {
    return std::ranges::find(units, stage, &Unit::stage) != units.end();
}

}  // namespace limn::glsl
