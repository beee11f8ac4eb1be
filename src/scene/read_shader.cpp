#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "glsl/interface.hpp"
#include "glsl/load.hpp"
#include "scene/check_shader.hpp"
#include "scene/knobs.hpp"
#include "scene/limits.hpp"
#include "scene/read_uniform.hpp"

namespace limn::scene {
namespace {

using glsl::Stage;

struct StageFile {
    Stage stage;
    const Source* source;
    Span named_at;
};

struct Draft {
    Reading& reading;
    std::optional<Word> id;
    ShaderDesc shader;
    ShaderLines lines;
    glsl::LoadOptions options;
    std::vector<const Source*> common;
    std::vector<StageFile> stages;
    bool has_all_files = true;
};

const Source* read_source(Draft& draft, Entry entry) {
    const Source* source = draft.reading.loader.text(draft.reading.path(entry.value()), entry.value().span());
    draft.has_all_files &= source != nullptr;
    return source;
}

template <Stage stage>
void read_stage(Draft& draft, Entry entry) {
    if (stage == Stage::geometry) draft.lines.geometry = entry.value().span();
    if (const Source* source = read_source(draft, entry)) draft.stages.push_back({stage, source, entry.value().span()});
}

void read_common(Draft& draft, Entry entry) {
    if (const Source* source = read_source(draft, entry)) draft.common.push_back(source);
}

void define(std::vector<glsl::Define>& defines, glsl::Define added) {
    std::erase_if(defines, [&](const glsl::Define& earlier) { return earlier.name == added.name; });
    defines.push_back(std::move(added));
}

void read_define(Draft& draft, Entry entry) {
    auto name = joined(entry.name().from(1));
    std::erase(name, ' ');
    if (!name.empty() || has_count(entry.name().from(1), {1}, "define NAME = VALUE"))
        define(draft.options.defines, {std::move(name), joined(entry.value())});
}

void load_stages(Draft& draft) {
    const ReadOptions& given = draft.reading.options;
    glsl::LoadOptions& options = draft.options;
    options.include_folders.insert(options.include_folders.end(), given.include_folders.begin(),
                                   given.include_folders.end());
    for (const auto& [name, value] : given.defines) define(options.defines, {name, value});
    for (const UniformDesc& uniform : draft.shader.uniforms)
        if (glsl::variable_of(uniform.name) == uniform.name)
            options.uniforms.push_back({std::string{name_of(uniform_types, uniform.type)}, uniform.name});

    for (const auto& [stage, source, named_at] : draft.stages) {
        if (draft.common.empty() && trim(source->text).empty()) {
            draft.reading.report.error("shader", named_at, fmt::format("'{}' is empty", source->path),
                                       "write the shader in it");
            draft.has_all_files = false;
            continue;
        }
        auto sources = draft.common;
        sources.push_back(source);
        if (auto unit = glsl::load_unit(stage, sources, draft.reading.loader, options))
            draft.shader.units.push_back(std::move(*unit));
        else
            draft.has_all_files = false;
    }
}

void add_uniform(Draft& draft, Entry entry) {
    auto uniform = read_uniform(draft.reading, entry);
    if (!uniform) return;
    draft.shader.uniforms.push_back(std::move(*uniform));
    draft.lines.uniforms.push_back(entry);
}

void add_attribute(Draft& draft, Entry entry) {
    constexpr auto form = "attribute NAME = OFFSET COUNT";
    if (!has_count(entry.name().from(1), {1}, form) || !has_count(entry.value(), {2}, form)) return;
    const auto offset = integer(entry.value()[0], 0, limits::layout_columns - 1);
    const auto count = integer(entry.value()[1], 1, 4);
    if (!offset || !count) return;
    const Columns columns{static_cast<std::uint32_t>(*offset), static_cast<std::uint32_t>(*count)};
    for (const auto& [name, other] : draft.shader.attributes)
        if (columns.offset < other.offset + other.count && other.offset < columns.offset + columns.count)
            return entry.report().error("attribute-overlap", entry.value().span(),
                                        fmt::format("these columns overlap those of '{}'", name),
                                        fmt::format("the first column after them is {}", other.offset + other.count));
    draft.shader.attributes.push_back({std::string{entry.name()[1].text()}, columns});
    draft.lines.attributes.push_back(entry);
}

constexpr Field<Draft> fields[] = {
    id_field<Draft>(),
    {"vertex", Form::value, read_stage<Stage::vertex>, Occurs::repeated},
    {"tess-control", Form::value, read_stage<Stage::tess_control>, Occurs::repeated},
    {"tess-evaluation", Form::value, read_stage<Stage::tess_evaluation>, Occurs::repeated},
    {"geometry", Form::value, read_stage<Stage::geometry>, Occurs::repeated},
    {"fragment", Form::value, read_stage<Stage::fragment>, Occurs::repeated},
    {"compute", Form::value, read_stage<Stage::compute>, Occurs::repeated},
    {"common", Form::value, read_common, Occurs::repeated},
    {"dialect", Form::value, [](Draft& d, Entry e) { assign(d.options.dialect, keyword(e, glsl::dialects)); }},
    {"define", Form::named_value, read_define, Occurs::repeated},
    {"include-folder", Form::value,
     [](Draft& d, Entry e) { d.options.include_folders.push_back(d.reading.path(e.value())); }, Occurs::repeated},
    {"patches", Form::value,
     [](Draft& d, Entry e) { assign(d.shader.patch_size, integer(e, 1, limits::patch_vertices)); }},
    {"uniform", Form::named_value, add_uniform, Occurs::repeated},
    {"attribute", Form::named_value, add_attribute, Occurs::repeated},
};

}  // namespace

void read_shader(Reading& reading, Entry entry) {
    Draft draft{reading};
    const bool understood = read_fields(entry, fields, draft);
    load_stages(draft);
    ShaderDesc& shader = draft.shader;
    shader.id = reading.declare(draft.id, {"shader", next_index(reading.project.shaders)});
    draft.lines.id = draft.id ? draft.id->span() : entry.key().span();
    for (std::size_t i = 0; i < shader.uniforms.size(); ++i)
        offer_uniform(reading, shader.id, shader.uniforms[i], draft.lines.uniforms[i]);

    if (!understood || !draft.has_all_files)
        shader.units.clear();  // Compiling part of a program would only add false errors.
    else if (shader.units.empty())
        tml::report_missing(reading.report, entry.key().span(), "shader", "fragment", Form::value);
    reading.places.shaders.push_back(check_shader(shader, draft.lines, reading.report));
    reading.project.shaders.push_back(std::move(shader));
}

}  // namespace limn::scene
