#include "glsl/output.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "glsl/declarations.hpp"
#include "glsl/editor.hpp"
#include "glsl/zeroing.hpp"

namespace limn::glsl {
namespace {

constexpr std::string_view elements[] = {"[0]", "[1]", "[2]", "[3]", "[4]", "[5]", "[6]", "[7]"};
/// More than any driver links.
constexpr std::size_t most_outputs = 256;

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

/// Where each value given to a variable starts. Nothing unless the variable is only ever assigned whole, and at least
/// once by a `main` that cannot skip it.
std::optional<std::vector<std::size_t>> values_given(const Tokens& tokens, std::string_view name,
                                                     std::size_t declared_at) {
    std::vector<std::size_t> values;
    bool in_main = false;
    bool certain = false;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const Token& token = tokens[i];
        if (token.in_directive && (token.text == "return" || token.text == "vec4" || token.text == "main"))
            return std::nullopt;
        if (token.braces == 0 && !token.in_directive) in_main = token.text == "main" || (in_main && token.text != "}");
        if (token.text == "discard" || (in_main && token.text == "return")) return std::nullopt;
        if (token.text != name || i == declared_at) continue;
        const auto before = tokens.text(i - 1);
        const bool hides = before == "," || is_basic(before);
        if (token.in_directive || hides || tokens.text(i + 1) != "=") return std::nullopt;
        certain |= in_main && token.braces == 1 && token.conditions == 0 && !tokens[i - 1].in_directive &&
                   (before == ";" || before == "{" || before == "}");
        values.push_back(i + 2);
    }
    return certain ? std::optional{values} : std::nullopt;
}

/// The global that a name surely means where it is used, since it is used just once and there are no macros.
std::optional<Declaration> used_once(const Tokens& tokens, std::string_view name) {
    int mentions = 0;
    for (std::size_t i = 0; i < tokens.size(); ++i) mentions += tokens.text(i) == name ? 1 : 0;
    if (tokens.mentions("define")) return std::nullopt;
    if (name == "gl_Color" && mentions == 1) return Declaration{.storage = "in", .type = "vec4"};
    const auto all = declarations_of(tokens);
    const auto found = std::ranges::find(all, name, &Declaration::name);
    return mentions == 2 && found != all.end() && found->plain ? std::optional{*found} : std::nullopt;
}

bool is_colour_input(const std::optional<Declaration>& declared) {
    return declared && declared->type == "vec4" && declared->storage != "uniform" && declared->storage != "out";
}

/// Follows a varying back to the vertex input that is copied into it.
bool add_varying(const Tokens& vertex, std::string_view name, Opacity& opacity) {
    const auto all = declarations_of(vertex);
    const auto declared = std::ranges::find(all, name, &Declaration::name);
    const auto values = values_given(vertex, name == "gl_Color" ? "gl_FrontColor" : name,
                                     declared == all.end() ? vertex.size() : declared->name_at);
    if (!values || values->size() != 1 || vertex.text(values->front() + 1) != ";") return false;
    const auto input = used_once(vertex, vertex.text(values->front()));
    if (!is_colour_input(input) || input->storage == "varying") return false;
    opacity.inputs.emplace_back(input->name);
    return true;
}

bool is_texture_read(const Tokens& tokens, std::size_t at) {
    const auto function = tokens.text(at);
    for (std::size_t i = 0; i < tokens.size(); ++i)
        if (tokens.text(i) == function && tokens[i].braces == 0) return false;
    if ((function != "texture" && function != "texture2D") || tokens.text(at + 3) != ",") return false;
    const auto sampler = used_once(tokens, tokens.text(at + 2));
    return sampler && sampler->type == "sampler2D";
}

/// A product of `vec4(..., 1.0)`, texture reads and varyings, up to a semicolon.
bool add_product(const Tokens& tokens, std::size_t at, const Tokens* vertex, Opacity& opacity) {
    for (;;) {
        const bool is_call = tokens.text(at + 1) == "(";
        const auto end = is_call ? tokens.find(at + 2) + 1 : at + 1;
        if (!is_call) {
            if (!vertex || !is_colour_input(used_once(tokens, tokens.text(at))) ||
                !add_varying(*vertex, tokens.text(at), opacity))
                return false;
        } else if (tokens.text(at) == "vec4") {
            const auto alpha = tokens.text(end - 2);
            if (tokens.text(end - 3) != "," || parse_number<float>(alpha.substr(0, alpha.find('f'))) != 1.0F)
                return false;
        } else if (is_texture_read(tokens, at)) {
            opacity.samplers.emplace_back(tokens.text(at + 2));
        } else {
            return false;
        }
        if (tokens.text(end) != "*") return tokens.text(end) == ";";
        at = end + 1;
    }
}

bool mentions_for_sure(const Tokens& tokens, std::string_view name) {
    for (std::size_t i = 0; i < tokens.size(); ++i)
        if (tokens.text(i) == name && tokens[i].conditions == 0) return true;
    return false;
}

/// The outputs that GLSL itself declares and that a stage is sure to have. `alone` if the stage has no other file.
std::vector<Output> built_in_outputs(const Tokens& tokens, Stage stage, bool alone) {
    if (stage == Stage::vertex) {
        // Early versions refuse to link without a position, which is the more helpful.
        const bool optional = alone && version_of(tokens).number >= 140 && !tokens.mentions("gl_PerVertex");
        if (!optional && !mentions_for_sure(tokens, "gl_Position")) return {};
        return {{"gl_Position"}};
    }
    std::vector<Output> outputs;
    for (const std::string_view element : elements)
        for (std::size_t i = 0; i < tokens.size(); ++i)
            if (tokens.text(i) == "gl_FragData" && tokens[i].conditions == 0 && tokens.text(i + 3) == "]" &&
                tokens.text(i + 2) == element.substr(1, 1)) {
                outputs.push_back({"gl_FragData", element});
                break;
            }
    if (first_output(tokens).name == "gl_FragColor" &&
        (mentions_for_sure(tokens, "gl_FragColor") || (alone && !version_of(tokens).has_in_out())))
        outputs.push_back({"gl_FragColor"});
    return outputs;
}

std::vector<Output> outputs_of(const Tokens& tokens, Stage stage, bool alone) {
    auto outputs = built_in_outputs(tokens, stage, alone);
    for (const auto& declared : declarations_of(tokens)) {
        const auto at = declared.name_at;
        const bool written = declared.storage == "out" || (declared.storage == "varying" && stage == Stage::vertex);
        if (!written || tokens[at].conditions > 0 || !is_basic(declared.type) || outputs.size() >= most_outputs)
            continue;
        if (declared.plain) outputs.push_back({declared.name, "", declared.type, at});
        const auto size = tokens.text(at + 3) == "]" ? parse_number<std::size_t>(tokens.text(at + 2)) : std::nullopt;
        for (std::size_t i = 0; i < std::min(size.value_or(0), std::size(elements)) && !declared.plain; ++i)
            outputs.push_back({declared.name, elements[i], declared.type, at});
    }
    return outputs;
}

}  // namespace

void zero_outputs(Unit& unit, bool alone) {
    if (unit.stage != Stage::vertex && unit.stage != Stage::fragment) return;
    const Tokens tokens{unit.text};
    auto outputs = outputs_of(tokens, unit.stage, alone);
    std::erase_if(outputs, [&](const Output& output) {
        return values_given(tokens, output.name, output.declared_at).has_value();
    });
    if (outputs.empty() || !tokens.has_procedure("main")) return;
    Editor editor{tokens};
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (tokens.text(i) != "main" || tokens.text(i - 1) != "void" || tokens[i].in_directive) continue;
        const auto brace = tokens.find(i + 2) + 1;
        for (const auto& [name, element, type, declared_at] : outputs)
            if (tokens.text(brace) == "{" && (declared_at < i || name.starts_with("gl_")))
                editor.insert_after(brace, fmt::format("{}{} = {}(0);", name, element, type));
        i = brace;
    }
    unit.text = editor.finish().text;  // Its lines stay where they were.
}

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

std::optional<Opacity> opacity_of(std::span<const Unit> adapted) {
    if (std::ranges::count(adapted, Stage::fragment, &Unit::stage) != 1) return std::nullopt;
    const Tokens tokens{std::ranges::find(adapted, Stage::fragment, &Unit::stage)->text};
    const Output output = first_output(tokens);
    const auto values = values_given(tokens, output.name, output.declared_at);
    if (!values || std::ranges::count(declarations_of(tokens), "out", &Declaration::storage) > 1) return std::nullopt;

    const auto feeder = std::ranges::find(adapted, Stage::vertex, &Unit::stage);
    const Tokens vertex{feeder == adapted.end() ? std::string_view{} : feeder->text};
    Opacity opacity;
    for (const std::size_t value : *values)
        if (!add_product(tokens, value, adapted.size() == 2 ? &vertex : nullptr, opacity)) return std::nullopt;
    return opacity;
}

}  // namespace limn::glsl
