#include "glsl/validate.hpp"

#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>

#include <algorithm>
#include <memory>
#include <vector>

#include "core/text.hpp"
#include "glsl/legacy.hpp"
#include "glsl/log.hpp"

namespace limn::glsl {
namespace {

/// glslang cannot work out some built-in functions, and so wrongly refuses constants made with them.
std::string true_errors(std::string_view log, const Tokens& tokens) {
    constexpr std::string_view unfolded[] = {"inverse", "transpose", "determinant", "matrixCompMult"};
    if (std::ranges::none_of(unfolded, [&](auto name) { return tokens.mentions(name); })) return std::string{log};
    std::string kept;
    while (!log.empty()) {
        const auto line = take_line(log);
        const auto says = [&](std::string_view words) { return line.find(words) != line.npos; };
        if (!trim(line).empty() && !says("initializers must be constant") && !says("non-constant initializer") &&
            !says("compilation errors"))
            kept.append(line) += '\n';
    }
    return kept;
}

/// glslang takes a missing size for 1, and drivers refuse it.
bool states_group_size(const Unit& unit) {
    return std::ranges::any_of(tokenize(unit.text),
                               [](const Token& token) { return token.text.starts_with("local_size"); });
}

}  // namespace

void validate(std::span<const Unit> units, Api api, Span program, Report& report) {
    // glslang keeps its tables of built-ins for the process; building them is most of the time a check takes.
    [[maybe_unused]] static const bool initialised = glslang::InitializeProcess();
    constexpr EShLanguage languages[] = {EShLangVertex,   EShLangTessControl, EShLangTessEvaluation,
                                         EShLangGeometry, EShLangFragment,    EShLangCompute};
    constexpr auto messages = static_cast<EShMessages>(EShMsgSuppressWarnings | EShMsgCascadingErrors);

    bool all_parsed = true;
    std::vector<std::unique_ptr<glslang::TShader>> shaders;
    for (const Unit& unit : units) {
        const auto adapted = adapt(unit, api);
        const char* text = adapted.text.c_str();
        auto& shader =
            *shaders.emplace_back(std::make_unique<glslang::TShader>(languages[static_cast<std::size_t>(unit.stage)]));
        shader.setStrings(&text, 1);
        const Tokens tokens{adapted.text};
        // Desktop drivers let pass what glslang calls relaxed errors, such as 1.0f with no #version.
        const int leniency = version_of(tokens).es ? EShMsgDefault : EShMsgRelaxedErrors;
        if (shader.parse(GetDefaultResources(), 110, ENoProfile, false, false,
                         static_cast<EShMessages>(messages | leniency)))
            continue;
        all_parsed = false;
        if (const auto log = true_errors(shader.getInfoLog(), tokens); !log.empty())
            report_compile_log(log, unit, adapted, report);
    }
    if (!all_parsed) return;
    if (has_stage(units, Stage::compute) && std::ranges::none_of(units, states_group_size))
        return report_no_group_size(program, report);

    glslang::TProgram linked;
    for (const auto& shader : shaders) linked.addShader(shader.get());
    if (!linked.link(messages)) report_link_log(linked.getInfoLog(), program, report);
}

}  // namespace limn::glsl
