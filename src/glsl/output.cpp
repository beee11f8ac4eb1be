#include "glsl/output.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "glsl/declarations.hpp"
#include "glsl/editor.hpp"

namespace limn::glsl {
namespace {

struct Output {
    std::string_view name;
    std::string_view element;  ///< "[0]" for an array.
    std::string_view type = "vec4";
    std::size_t declared_at = std::string_view::npos;
};

Output first_output(const Tokens& tokens) {
    for (const auto& declared : declarations_of(tokens))
        if (declared.storage == "out")
            return {declared.name, declared.plain ? "" : "[0]", declared.type, declared.name_at};
    return tokens.mentions("gl_FragData") ? Output{"gl_FragData", "[0]"} : Output{"gl_FragColor"};
}

/// The end of `NAME = vec4(..., 1.0);` if that starts at `at`, else 0.
std::size_t opaque_assignment_end(const Tokens& tokens, std::size_t at) {
    if (tokens.text(at + 1) != "=" || tokens.text(at + 2) != "vec4" || tokens.text(at + 3) != "(") return 0;
    auto close = at + 3;
    for (int open = 1; open > 0 && ++close < tokens.size();)
        open += static_cast<int>(tokens.text(close) == "(") - static_cast<int>(tokens.text(close) == ")");
    auto alpha = tokens.text(close - 1);
    if (alpha.ends_with('f')) alpha.remove_suffix(1);
    const bool opaque = tokens.text(close - 2) == "," && parse_number<float>(alpha) == 1.0F;
    return opaque && tokens.text(close + 1) == ";" ? close + 2 : 0;
}

/// Every write is opaque, and one of them is the last statement of a `main` that cannot end early.
bool writes_opaque(const Tokens& tokens) {
    const Output output = first_output(tokens);
    bool in_main = false;
    bool ends_main = false;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const Token& token = tokens[i];
        if (token.in_directive && (token.text == "return" || token.text == "vec4" || token.text == "main"))
            return false;
        if (token.braces == 0 && !token.in_directive) in_main = token.text == "main" || (in_main && token.text != "}");
        if (token.text == "discard" || (in_main && token.text == "return")) return false;
        if (token.text != output.name || i == output.declared_at) continue;
        const auto end = opaque_assignment_end(tokens, i);
        if (end == 0 || token.in_directive) return false;
        const auto before = tokens.text(i - 1);
        ends_main |= in_main && token.braces == 1 && token.conditions == 0 && tokens.text(end) == "}" &&
                     (before == ";" || before == "{" || before == "}");
    }
    return ends_main;
}

}  // namespace

std::vector<Unit> with_tint(std::span<const Unit> adapted) {
    std::vector<Unit> units{adapted.begin(), adapted.end()};
    for (Unit& unit : units) {
        const Tokens tokens{unit.text};
        if (unit.stage != Stage::fragment || !tokens.mentions("main")) continue;
        const Output output = first_output(tokens);
        Editor editor{tokens};
        editor.rename("main", "limn_untinted");
        const std::string_view precision = version_of(tokens).es ? "mediump" : "";
        const auto tinting = output.type != "vec4"
                                 ? fmt::format("{}{} *= {}(limn_tint);", output.name, output.element, output.type)
                                 : fmt::format(
                                       "{2} vec4 c = {0}{1}; c.a = clamp(c.a, 0.0, 1.0) * abs(limn_tint.a); "
                                       "{0}{1} = vec4(c.rgb * limn_tint.rgb * c.a, limn_tint.a < 0.0 ? 0.0 : c.a);",
                                       output.name, output.element, precision);
        editor.append(
            fmt::format("uniform {} vec4 limn_tint;\nvoid main() {{ limn_untinted(); {} }}", precision, tinting));
        unit.text = editor.finish().text;
    }
    return units;
}

bool always_opaque(std::span<const Unit> adapted) {
    if (std::ranges::count(adapted, Stage::fragment, &Unit::stage) != 1) return false;
    const Tokens tokens{std::ranges::find(adapted, Stage::fragment, &Unit::stage)->text};
    return std::ranges::count(declarations_of(tokens), "out", &Declaration::storage) <= 1 && writes_opaque(tokens);
}

}  // namespace limn::glsl
