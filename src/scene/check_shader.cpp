#include "scene/check_shader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "core/searching.hpp"
#include "core/text.hpp"
#include "glsl/interface.hpp"
#include "scene/read_uniform.hpp"

namespace limn::scene {
namespace {

using glsl::Declaration;
using glsl::Stage;
using File = glsl::Interface::File;

/// A type that is not GLSL's own may be a macro for the right one.
bool may_take(std::string_view declared, UniformType type) {
    const bool whole = type == UniformType::integer || type == UniformType::sampler;
    if (declared.find("sampler") != declared.npos) return whole;
    if (declared == "int") return whole || type == UniformType::boolean;
    if (declared == "bool") return whole || type == UniformType::boolean || type == UniformType::real;
    if (declared.starts_with("bvec") && is_whole(type))
        return declared.substr(1) == name_of(uniform_types, type).substr(1);
    if (declared.starts_with("bvec")) declared.remove_prefix(1);
    if (const auto* row = find_named(uniform_types, declared)) return row->value == type;
    return !declared.starts_with("mat") && declared.find("vec") != 1 && declared != "uint" && declared != "double";
}

/// What a uniform is most likely meant to hold, going by its type and name.
std::string_view likely_value(const Declaration& declared) {
    constexpr Keyword<std::string_view> feeds[] = {
        {"time", "time"}, {"resolution", "resolution"}, {"mouse", "mouse-pos-pixel"}, {"frame", "frame"}};
    if (declared.type == "mat4") return "mvp-matrix";
    for (const auto& [part, feed] : feeds)
        if (lower_case(declared.name).ends_with(part)) return feed;
    return "VALUE";
}

/// The primitive that goes with the first of `qualifiers` in the stage's input layout.
std::string_view primitive_of(const File* file, std::initializer_list<Keyword<std::string_view>> qualifiers) {
    if (!file) return {};
    const auto layout = input_layout_of(file->tokens);
    for (const auto& [qualifier, primitive] : qualifiers)
        if (std::ranges::count(layout, qualifier) > 0) return primitive;
    return {};
}

class Checker {
public:
    Checker(const ShaderDesc& shader, const ShaderLines& lines, Report& report)
        : shader_{shader}, lines_{lines}, report_{report}, source_{shader.units} {
        for (const UniformDesc& uniform : shader.uniforms) listed_.emplace(uniform.name, &uniform);
    }

    void check() {
        for (std::size_t i = 0; i < shader_.uniforms.size(); ++i)
            check_uniform(shader_.uniforms[i], lines_.uniforms[i]);
        for (const Entry line : lines_.attributes) check_name(line.name()[1], "input", source_.inputs());
        const File* vertex = source_.only(Stage::vertex);
        const File* fragment = source_.only(Stage::fragment);
        check_unset_uniforms();
        if (vertex) check_position(*vertex);
        if (vertex && fragment && shader_.units.size() == 2) check_varyings(*vertex, *fragment);
    }

    [[nodiscard]] glsl::UnitMask sampled_units() const {
        glsl::UnitMask units;
        if (!has_stage(shader_.units, Stage::fragment)) units.set();
        for (const auto sampler : source_.samplers()) {
            const auto listed = listed_.find(sampler);
            const double unit = listed == listed_.end() ? 0 : listed->second->value[0];
            if (unit >= 0 && unit < glsl::texture_units) units.set(static_cast<std::size_t>(unit));
        }
        return units;
    }

    [[nodiscard]] std::vector<std::string> samplers_in_need() const {
        std::vector<std::string> names;
        for (const Declaration& declared : source_.uniforms_in_need())
            if (declared.type.starts_with("sampler")) names.emplace_back(declared.name);
        return names;
    }

    [[nodiscard]] Places::Geometry geometry() const {
        Places::Geometry found{lines_.geometry};
        found.takes = primitive_of(source_.only(Stage::geometry), {{"points", "points"},
                                                                   {"lines", "lines"},
                                                                   {"triangles", "triangles"},
                                                                   {"lines_adjacency", "lines_adjacency"},
                                                                   {"triangles_adjacency", "triangles_adjacency"}});
        if (has_stage(shader_.units, Stage::tess_evaluation))
            found.tessellated = primitive_of(
                source_.only(Stage::tess_evaluation),
                {{"point_mode", "points"}, {"isolines", "lines"}, {"triangles", "triangles"}, {"quads", "triangles"}});
        return found;
    }

private:
    void check_uniform(const UniformDesc& uniform, Entry line) {
        if (!check_name(line.name()[2], "uniform", source_.uniforms())) return;
        const auto types = source_.types_of(uniform.name);
        if (types.empty() || std::ranges::any_of(types, [&](auto type) { return may_take(type, uniform.type); }))
            return;
        report_.warning("uniform-type", line.name()[1].span(),
                        fmt::format("the shader declares '{}' as {}, not {}, so it is not set", uniform.name,
                                    types.back(), line.name()[1].text()),
                        find_named(uniform_types, types.back()) || types.back().find("sampler") != std::string::npos
                            ? "use the same type in both"
                            : fmt::format("a scene has no {}: declare it as {} in the shader, and convert it there",
                                          types.back(), line.name()[1].text()));
    }

    bool check_name(Word word, std::string_view what, std::span<const std::string_view> declared) {
        const auto name = glsl::variable_of(word.text());
        if (source_.mentions(name)) return true;
        report_.warning("not-in-shader", word.span(), fmt::format("the shader has no {} '{}'", what, name),
                        mend(name, declared, "declare it there, or remove this line"));
        return false;
    }

    void check_unset_uniforms() {
        for (const Declaration& declared : source_.uniforms_in_need())
            if (find_named(uniform_types, declared.type) && declared.type != "sampler2D" &&
                !listed_.contains(declared.name))
                report_.warning("unset-uniform", lines_.id,
                                fmt::format("nothing sets the shader's uniform '{}', so it is zero", declared.name),
                                fmt::format("add a line such as uniform {} {} = {}", declared.type, declared.name,
                                            likely_value(declared)));
    }

    void check_position(const File& vertex) {
        // With ## a macro could make up any name.
        if (!source_.mentions("gl_Position") && vertex.tokens.source().find("##") == std::string_view::npos)
            report_.warning("unset-position", lines_.id, "no stage writes gl_Position, so nothing is drawn",
                            "in the vertex stage, add a line such as gl_Position = ftransform();");
        const auto& lines = shader_.attributes;
        if (lines.empty() || std::ranges::any_of(lines, [](const auto& line) { return line.columns.offset == 0; }) ||
            source_.mentions("gl_Vertex") || source_.mentions("ftransform"))
            return;
        for (const Declaration& declared : vertex.declarations)
            if (glsl::is_one_of(declared.storage, {"in", "attribute"}) && !find_named(lines, declared.name) &&
                vertex.uses(declared))
                return report_.warning(
                    "unset-input", lines_.attributes[0].key().span(),
                    fmt::format("an attribute line turns automatic binding off, so nothing feeds '{}'", declared.name),
                    fmt::format("give every input a line; for the position, attribute {} = 0 {}", declared.name,
                                declared.type == "vec2" ? 2 : 3));
    }

    void check_varyings(const File& vertex, const File& fragment) {
        const auto written = names_in(vertex.declarations);
        for (const Declaration& declared : fragment.declarations)
            if (glsl::is_one_of(declared.storage, {"in", "varying"}) && !vertex.last_mentions.contains(declared.name) &&
                fragment.needs_value(declared))
                report_.warning(
                    "unset-varying", lines_.id,
                    fmt::format("the fragment stage reads '{}', which the vertex stage does not write, so it is zero",
                                declared.name),
                    mend(declared.name, written, "give it the same name in both"));
    }

    std::string mend(std::string_view name, std::span<const std::string_view> choices, std::string_view otherwise) {
        const auto meant = worth_searching(choices.size(), unknown_names_++) ? nearest(name, choices) : std::nullopt;
        return meant ? fmt::format("did you mean '{}'?", *meant) : std::string{otherwise};
    }

    const ShaderDesc& shader_;
    const ShaderLines& lines_;
    Report& report_;
    glsl::Interface source_;
    std::map<std::string_view, const UniformDesc*> listed_;
    std::size_t unknown_names_ = 0;
};

}  // namespace

Places::Shader check_shader(const ShaderDesc& shader, const ShaderLines& lines, Report& report) {
    Places::Shader places{lines.id};
    for (const Entry line : lines.attributes) places.attributes.push_back(line.value().span());
    if (shader.units.empty()) return places;
    Checker checker{shader, lines, report};
    checker.check();
    places.sampled_units = checker.sampled_units();
    places.samplers = checker.samplers_in_need();
    places.geometry = checker.geometry();
    return places;
}

}  // namespace limn::scene
