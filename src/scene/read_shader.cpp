#include <fmt/core.h>

#include <algorithm>
#include <deque>

#include "core/text.hpp"
#include "glsl/declarations.hpp"
#include "glsl/load.hpp"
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
    std::vector<Entry> uniform_lines;
    std::vector<Entry> attribute_lines;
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
        if (uniform.name.find_first_of("[.") == std::string::npos)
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
    draft.uniform_lines.push_back(entry);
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
            entry.report().error("attribute-overlap", entry.value().span(),
                                 fmt::format("these columns overlap those of '{}'", name),
                                 fmt::format("the first column after them is {}", other.offset + other.count));
    draft.shader.attributes.push_back({std::string{entry.name()[1].text()}, columns});
    draft.attribute_lines.push_back(entry);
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

/// What the source files declare, to hold the scene file's lines against.
class Interface {
public:
    explicit Interface(const ShaderDesc& shader) {
        for (const auto& unit : shader.units) {
            for (const auto& declared : declarations_of(files_.emplace_back(unit.text))) {
                if (declared.storage == "uniform") uniforms_.push_back(declared);
                if (unit.stage == Stage::vertex && (declared.storage == "in" || declared.storage == "attribute"))
                    inputs_.push_back(declared);
            }
        }
    }

    void check_uniform(const UniformDesc& uniform, Entry line) const {
        if (!check_name(line.name()[2], "uniform", uniforms_)) return;
        std::string_view other;
        for (const auto& declared : uniforms_) {
            if (declared.name != uniform.name) continue;
            if (may_take(declared.type, uniform.type)) return;
            other = declared.type;
        }
        if (other.empty()) return;
        line.report().warning("uniform-type", line.name()[1].span(),
                              fmt::format("the shader declares '{}' as {}, not {}, so it is not set", uniform.name,
                                          other, line.name()[1].text()),
                              "use the same type in both");
    }

    void check_attribute(Entry line) const { check_name(line.name()[1], "input", inputs_); }

    [[nodiscard]] glsl::UnitMask sampled_units(const ShaderDesc& shader) const {
        glsl::UnitMask units;
        if (!glsl::has_stage(shader.units, Stage::fragment)) units.set();
        for (const auto& declared : uniforms_) {
            if (!declared.type.starts_with("sampler")) continue;
            const auto listed = std::ranges::find(shader.uniforms, declared.name, &UniformDesc::name);
            const double unit = listed == shader.uniforms.end() ? 0 : listed->value[0];
            if (unit >= 0 && unit < glsl::texture_units) units.set(static_cast<std::size_t>(unit));
        }
        return units;
    }

private:
    /// A type that is not GLSL's own may be a macro for the right one.
    static bool may_take(std::string_view declared, UniformType type) {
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

    bool check_name(Word word, std::string_view what, const std::vector<glsl::Declaration>& declared) const {
        const auto name = word.text().substr(0, word.text().find_first_of("[."));
        if (std::ranges::any_of(files_, [&](const glsl::Tokens& file) { return file.mentions(name); })) return true;
        const auto best = nearest(name, names_in(declared));
        word.report().warning(
            "not-in-shader", word.span(), fmt::format("the shader has no {} '{}'", what, name),
            best ? fmt::format("did you mean '{}'?", *best) : "declare it there, or remove this line");
        return false;
    }

    std::deque<glsl::Tokens> files_;
    std::vector<glsl::Declaration> uniforms_;
    std::vector<glsl::Declaration> inputs_;
};

}  // namespace

void read_shader(Reading& reading, Entry entry) {
    Draft draft{reading};
    const bool understood = read_fields(entry, fields, draft);
    load_stages(draft);
    const bool whole = understood && draft.has_all_files;
    ShaderDesc& shader = draft.shader;
    shader.id = reading.declare(draft.id, {"shader", next_index(reading.project.shaders)});
    Places::Shader places{.id = draft.id ? draft.id->span() : entry.key().span()};
    for (const Entry line : draft.attribute_lines) places.attributes.push_back(line.value().span());

    for (std::size_t i = 0; i < shader.uniforms.size(); ++i)
        offer_uniform(reading, shader.id, shader.uniforms[i], draft.uniform_lines[i]);

    if (whole && shader.units.empty())
        tml::report_missing(reading.report, entry.key().span(), "shader", "fragment", Form::value);
    if (whole) {
        const Interface interface { shader };
        for (std::size_t i = 0; i < shader.uniforms.size(); ++i)
            interface.check_uniform(shader.uniforms[i], draft.uniform_lines[i]);
        for (const Entry line : draft.attribute_lines) interface.check_attribute(line);
        check_stages(shader, places.id, reading.report);
        places.sampled_units = interface.sampled_units(shader);
    } else {
        shader.units.clear();  // Compiling part of a program would only add false errors.
    }
    reading.project.shaders.push_back(std::move(shader));
    reading.places.shaders.push_back(std::move(places));
}

}  // namespace limn::scene
