#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "glsl/declarations.hpp"
#include "scene/reading.hpp"

namespace limn::scene {
namespace {

using glsl::Declaration;
using glsl::Stage;
using glsl::Tokens;

/// Declared outside any #if, with nothing to give it a value, and named again later.
bool needs_value(const Tokens& tokens, const Declaration& declared) {
    if (!declared.plain || declared.has_layout || tokens[declared.name_at].conditions > 0) return false;
    for (auto i = declared.name_at + 1; i < tokens.size(); ++i)
        if (tokens.text(i) == declared.name) return true;
    return false;
}

const glsl::Unit* only_unit(const ShaderDesc& shader, Stage stage) {
    if (std::ranges::count(shader.units, stage, &glsl::Unit::stage) != 1) return nullptr;
    return &*std::ranges::find(shader.units, stage, &glsl::Unit::stage);
}

}  // namespace

void check_stages(const ShaderDesc& shader, Span place, Report& report) {
    const glsl::Unit* first = only_unit(shader, Stage::vertex);
    if (!first) return;
    const Tokens vertex{first->text};
    const auto written = declarations_of(vertex);
    for (const Declaration& declared : written)
        if (declared.storage == "uniform" && declared.type == "mat4" && !find_named(shader.uniforms, declared.name) &&
            needs_value(vertex, declared))
            report.warning("unset-uniform", place,
                           fmt::format("nothing sets the shader's matrix '{}', so it is all zeros", declared.name),
                           fmt::format("add a line such as uniform mat4 {} = mvp-matrix", declared.name));

    const glsl::Unit* last = only_unit(shader, Stage::fragment);
    if (!last || shader.units.size() != 2) return;
    const Tokens fragment{last->text};
    for (const Declaration& declared : declarations_of(fragment)) {
        if ((declared.storage != "in" && declared.storage != "varying") || vertex.mentions(declared.name) ||
            !needs_value(fragment, declared))
            continue;
        const auto meant = nearest(declared.name, names_in(written));
        report.warning(
            "unset-varying", place,
            fmt::format("the fragment stage reads '{}', which the vertex stage does not write", declared.name),
            meant ? fmt::format("did you mean '{}'?", *meant) : "give it the same name in both");
    }
}

}  // namespace limn::scene
