#include "glsl/validate.hpp"

#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>

#include <memory>
#include <vector>

#include "glsl/legacy.hpp"
#include "glsl/log.hpp"

namespace limn::glsl {

void validate(std::span<const Unit> units, Api api, Span program, Report& report) {
    // glslang keeps its tables of built-ins for the process; building them is most of the time a check takes.
    [[maybe_unused]] static const bool initialised = glslang::InitializeProcess();
    constexpr EShLanguage languages[] = {EShLangVertex,   EShLangTessControl, EShLangTessEvaluation,
                                         EShLangGeometry, EShLangFragment,    EShLangCompute};
    constexpr auto messages = static_cast<EShMessages>(EShMsgSuppressWarnings | EShMsgCascadingErrors);

    const auto errors = report.error_count();
    std::vector<std::unique_ptr<glslang::TShader>> shaders;
    for (const Unit& unit : units) {
        const auto adapted = adapt(unit, api);
        const char* text = adapted.text.c_str();
        auto& shader =
            *shaders.emplace_back(std::make_unique<glslang::TShader>(languages[static_cast<std::size_t>(unit.stage)]));
        shader.setStrings(&text, 1);
        // Desktop drivers let pass what glslang calls relaxed errors, such as 1.0f with no #version.
        const int leniency = version_of(Tokens{adapted.text}).es ? EShMsgDefault : EShMsgRelaxedErrors;
        if (!shader.parse(GetDefaultResources(), 110, ENoProfile, false, false,
                          static_cast<EShMessages>(messages | leniency)))
            report_compile_log(shader.getInfoLog(), unit, adapted, report);
    }
    if (report.error_count() > errors) return;

    glslang::TProgram linked;
    for (const auto& shader : shaders) linked.addShader(shader.get());
    if (!linked.link(messages)) report_link_log(linked.getInfoLog(), program, report);
}

}  // namespace limn::glsl
