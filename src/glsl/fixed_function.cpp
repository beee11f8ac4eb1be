#include "glsl/fixed_function.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "glsl/interface.hpp"
#include "glsl/legacy.hpp"
#include "glsl/output.hpp"
#include "glsl/varyings.hpp"

namespace limn::glsl {
namespace {

// Stand in for gl_Color and gl_TexCoord beside a user's vertex stage, whose version may not have those.
constexpr std::string_view own_color = "limn_color";
constexpr std::string_view own_coordinates = "limn_coordinates";

std::string legacy_outputs(bool color, UnitMask coordinates) {
    std::string text = color ? "gl_FrontColor = gl_Color;\n" : "";
    for (std::size_t unit = 0; unit < texture_units; ++unit)
        if (coordinates[unit]) text += fmt::format("gl_TexCoord[{0}] = gl_MultiTexCoord{0};\n", unit);
    return text;
}

/// The rarer built-in inputs that a fragment stage reads and `vertex` does not write.
std::string rare_outputs(const Tokens& fragment, const Tokens& vertex) {
    const auto lacks = [&](std::string_view input, std::string_view output) {
        return fragment.mentions(input) && !vertex.mentions(output);
    };
    std::string text;
    if (lacks("gl_SecondaryColor", "gl_FrontSecondaryColor")) text += "gl_FrontSecondaryColor = vec4(0, 0, 0, 1);\n";
    if (lacks("gl_FogFragCoord", "gl_FogFragCoord")) text += "gl_FogFragCoord = 0.0;\n";
    return text;
}

/// Whether a vertex stage gives the fourth of some coordinates a value, which fixed function divides by.
bool writes_whole_coordinates(const Tokens& vertex) {
    bool whole = false;
    for (std::size_t i = 0; i < vertex.size(); ++i) {
        if (vertex.text(i) != "gl_TexCoord") continue;
        if (vertex.text(i + 4) != "=") return false;
        whole = true;
    }
    return whole;
}

/// Those that another stage can declare without the fragment stage's structs, macros and extensions.
std::vector<Declaration> feedable_inputs(const Tokens& fragment) {
    auto inputs = varyings_of(fragment);
    std::erase_if(inputs, [&](const Declaration& input) {
        return !is_one_of(input.type, {"float", "vec2", "vec3", "vec4"}) ||
               (input.has_layout && version_of(fragment).number < 410);
    });
    return inputs;
}

/// What an input's name suggests, as a vec4 that its own type cuts short.
std::string_view vertex_value(const Declaration& input) {
    constexpr std::string_view by_part[] = {"0", "gl_Vertex", "vec4(gl_Normal, 0)", "gl_Color", "gl_MultiTexCoord0"};
    return by_part[static_cast<std::size_t>(part_taken_by(input))];
}

Unit fixed_vertex(const Tokens& fragment, UnitMask coordinates) {
    const auto inputs = version_of(fragment).es ? std::vector<Declaration>{} : feedable_inputs(fragment);
    std::string text = fmt::format("{}\n", inputs.empty() ? "#version 120" : version_line(fragment));
    std::string body = inputs.empty() ? legacy_outputs(true, coordinates)
                                      : legacy_outputs(fragment.mentions("gl_Color"),
                                                       fragment.mentions("gl_TexCoord") ? coordinates : UnitMask{});
    for (const Declaration& input : inputs) {
        text += output_for(fragment, input, version_of(fragment));
        body += fmt::format("{} = {}({});\n", input.name, input.type, vertex_value(input));
    }
    body += rare_outputs(fragment, Tokens{""});
    return {Stage::vertex, {}, fmt::format("{}void main() {{\ngl_Position = ftransform();\n{}}}\n", text, body)};
}

Unit fixed_fragment(UnitMask textured, bool built_in_color, bool built_in_coordinates, bool projective) {
    std::string head = built_in_color ? "" : fmt::format("varying vec4 {};\n", own_color);
    std::string color{built_in_color ? "gl_Color" : own_color};
    for (std::size_t unit = 0; unit < texture_units; ++unit) {
        if (!textured[unit]) continue;
        const auto at =
            built_in_coordinates ? fmt::format("gl_TexCoord[{}]", unit) : fmt::format("{}{}", own_coordinates, unit);
        if (!built_in_coordinates) head += fmt::format("varying vec4 {};\n", at);
        head += fmt::format("uniform sampler2D limn_unit{};\n", unit);
        color += fmt::format(" * texture2D(limn_unit{}, {}.st{})", unit, at,
                             projective ? fmt::format(" / ({0}.q == 0.0 ? 1.0 : {0}.q)", at) : "");
    }
    return {Stage::fragment, {}, fmt::format("#version 120\n{}void main() {{ gl_FragColor = {}; }}\n", head, color)};
}

/// Writes, before the user's `main`, each input that the vertex stage never names: fixed function's get the vertex's
/// own colour and coordinates, and the user's get zero.
void feed_forgotten(Unit& unit, const Tokens& fragment) {
    const bool pastes = unit.text.find("##") != unit.text.npos;  // Then a macro could declare any of the user's names.
    const Interface vertex{{&unit, 1}};
    const Tokens& tokens = vertex.only(Stage::vertex)->tokens;
    const Version version = version_of(tokens);
    // A built-in input would take the location that one of the user's counts on.
    const bool reads_vertices =
        vertex.inputs().empty() || vertex.mentions("gl_Vertex") || vertex.mentions("ftransform");

    std::string head;
    std::string body;
    for (const Declaration& input : feedable_inputs(fragment)) {
        if (vertex.mentions(input.name) || input.has_layout || (pastes && !input.name.starts_with(adapted_prefix)))
            continue;
        std::string value = input.name == own_color ? (reads_vertices ? "gl_Color" : "1") : "0";
        if (reads_vertices && input.name.starts_with(own_coordinates))
            value = fmt::format("gl_MultiTexCoord{}", input.name.back());
        head += output_for(fragment, input, version);
        body += fmt::format("{} = {}({});\n", input.name, input.type, value);
    }
    if (reads_vertices && !version.es && version.number < 140)
        body += legacy_outputs(fragment.mentions("gl_Color") && !vertex.mentions("gl_FrontColor"),
                               fragment.mentions("gl_TexCoord") && !vertex.mentions("gl_TexCoord") ? ~UnitMask{} : 0);
    if (!version.es && (version.number < 140 || vertex.mentions("compatibility")))
        body += rare_outputs(fragment, tokens);
    if (body.empty() || !vertex.mentions("main")) return;
    Editor editor{tokens};
    editor.rename("main", "limn_written_main");
    editor.append(fmt::format("{}void main() {{\n{}limn_written_main();\n}}", head, body));
    unit.text = editor.finish().text;  // Its own lines stay where they were.
}

}  // namespace

std::vector<Unit> with_fixed_function(std::span<const Unit> units, Api api, UnitMask textured) {
    std::vector<Unit> whole{units.begin(), units.end()};
    if (has_stage(units, Stage::compute)) return whole;
    for (Unit& unit : whole) zero_outputs(unit, std::ranges::count(units, unit.stage, &Unit::stage) == 1);
    const auto of = [&](Stage stage) -> Unit& { return *std::ranges::find(whole, stage, &Unit::stage); };
    const bool own_vertex = has_stage(units, Stage::vertex);
    const bool own_fragment = has_stage(units, Stage::fragment);
    // With further files or stages, any of them might write an input.
    const bool simple = std::ssize(units) == int{own_vertex} + int{own_fragment};
    // ES and desktop GLSL do not link together.
    if (api == Api::es && !units.empty() && !(own_vertex && own_fragment)) return whole;

    if (!own_fragment) {
        const bool known = own_vertex && simple;
        const Tokens vertex{known ? std::string_view{units[0].text} : ""};
        const auto is_written = [&](std::string_view name) { return !known || vertex.mentions(name); };
        whole.push_back(fixed_fragment(textured, is_written("gl_FrontColor"), is_written("gl_TexCoord"),
                                       writes_whole_coordinates(vertex)));
    }
    const std::string source = simple ? of(Stage::fragment).text : "";
    if (!own_vertex)
        whole.push_back(fixed_vertex(Tokens{source}, own_fragment ? ~UnitMask{} : textured));
    else if (simple)
        feed_forgotten(of(Stage::vertex), Tokens{source});
    return whole;
}

}  // namespace limn::glsl
