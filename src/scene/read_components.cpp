#include <fmt/core.h>

#include <algorithm>
#include <glm/gtc/type_ptr.hpp>

#include "scene/components.hpp"
#include "scene/limits.hpp"
#include "scene/read_uniform.hpp"

namespace limn::scene {
namespace {

template <std::size_t unit>
constexpr Field<EntityDraft> unit_field(std::string_view name) {
    return {name, Form::value, [](EntityDraft& draft, Entry entry) {
                const auto word = single(entry);
                draft.entity().textures[unit] =
                    !word || word->is("null") ? none : draft.reading.flat_texture(*word, {"texture", "framebuffer"});
            }};
}

constexpr Field<EntityDraft> texture_fields[] = {
    unit_field<0>("tex-id-unit-0"), unit_field<1>("tex-id-unit-1"), unit_field<2>("tex-id-unit-2"),
    unit_field<3>("tex-id-unit-3"), unit_field<4>("tex-id-unit-4"), unit_field<5>("tex-id-unit-5"),
    unit_field<6>("tex-id-unit-6"), unit_field<7>("tex-id-unit-7"),
};

void read_shader_id(EntityDraft& draft, Entry entry) {
    if (choose(draft.shader_line, entry)) draft.entity().shader = draft.reading.resource(entry, {"shader"});
}

void read_own_value(EntityDraft& draft, Entry line) {
    const Index shader = draft.shader();
    if (shader == none && draft.shader_line && line.report().failed()) return;
    for (const PassValue& read : read_set_line(draft.reading.project, {&shader, shader == none ? 0U : 1U}, line)) {
        UniformDesc& uniform = draft.reading.project.shaders[shader].uniforms[read.uniform];
        const auto value = glm::make_vec4(read.value.data());
        if (uniform.type == UniformType::mat4)
            return line.report().error("wrong-form", line.name().span(), "an entity cannot set a matrix",
                                       "use its transform-component, and entity-matrix");
        if (is_whole(uniform.type) &&
            glm::clamp<4, double>(value, -limits::entity_integer, limits::entity_integer) != value)
            return line.report().error("limit", line.value().span(),
                                       fmt::format("an entity's whole numbers go up to {}", limits::entity_integer),
                                       "set a larger one in the shader or the render-pass");
        uniform.set_by_entities = true;
        draft.scene.values.push_back({draft.index, read.uniform, value});
    }
}

constexpr Field<EntityDraft> shader_fields[] = {
    {"set", Form::named_value, [](EntityDraft& d, Entry e) { d.value_lines.push_back(e); }, Occurs::repeated},
    {"shader-id", Form::value, read_shader_id},
    {"shader-program-id", Form::value, read_shader_id},
    {"uniform", Form::named_value,
     [](EntityDraft&, Entry e) {
         e.report().warning("no-effect", e.key().span(), "a uniform line has no effect here",
                            "move it to the shader resource; here, set NAME = VALUE gives this entity its own value");
     },
     Occurs::repeated},
};

struct MeshDraft {
    Reading& reading;
    std::optional<Index> named;
    std::optional<Index> own;
};

constexpr Field<MeshDraft> mesh_fields[] = {
    {"mesh-id", Form::value, [](MeshDraft& d, Entry e) { d.named = d.reading.resource(e, {"mesh"}); }},
    {"mesh", Form::object, [](MeshDraft& d, Entry e) { d.own = read_mesh(d.reading, e, MeshId::optional); }},
    {"color", Form::object,
     [](MeshDraft&, Entry e) {
         e.report().warning("no-effect", e.key().span(), "'color' has no effect here",
                            "give the vertices r g b columns");
     }},
};

void read_world_id(EntityDraft& draft, Entry entry) {
    if (const Index world = draft.reading.resource(entry, {"world"}); world != none)
        draft.add_figure(WorldFigure{world});
}

constexpr Field<EntityDraft> world_fields[] = {{"world-id", Form::value, read_world_id, Occurs::required}};

LogicArgument read_argument(Reading& reading, LogicParameter::Kind kind, Words words) {
    using Kind = LogicParameter::Kind;
    LogicArgument argument{.text = std::string{words[0].text()}};
    if (kind == Kind::number) assign(argument.number, number(words[0]));
    if (kind == Kind::shader) static_cast<void>(reading.resources.find(words[0], {"shader"}));
    if (kind == Kind::file) {
        argument.text = reading.path(words);
        if (const Source* source = reading.loader.text(argument.text, words.span())) argument.contents = source->text;
    }
    return argument;
}

void read_logic(EntityDraft& draft, Entry line) {
    const auto known = draft.reading.options.logics;
    const auto* signature = find_named(known, line.key().text());
    if (!signature) return report_unknown(line.key(), "unknown-key", "logic", names_in(known));
    std::string form = signature->name;
    for (const auto& parameter : signature->parameters) form += " " + parameter.name;
    const Words words = line.name().from(1);
    const auto& parameters = signature->parameters;
    // A path at the end takes the rest of the line, as it does after '='.
    const bool ends_in_path = !parameters.empty() && parameters.back().kind == LogicParameter::Kind::file;
    const std::size_t count = ends_in_path ? std::max(words.size(), parameters.size()) : parameters.size();
    if (!has_form(line, Form::line) || !has_count(words, {count}, form)) return;

    LogicDesc logic{draft.index, signature->name};
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        const Words own = i + 1 == parameters.size() ? words.from(i) : words.from(i).first(1);
        logic.arguments.push_back(read_argument(draft.reading, parameters[i].kind, own));
    }
    const auto& figures = draft.scene.figures;
    if (signature->draws && (figures.empty() || figures.back() != FigureDesc{draft.index, LogicFigure{}}))
        draft.add_figure(LogicFigure{});
    draft.scene.logics.push_back(std::move(logic));
    draft.logic_places.push_back(line.name().span());
}

}  // namespace

bool has_entries(Entry component) {
    if (!component.children().empty()) return true;
    component.report().error("empty-component", component.key().span(),
                             fmt::format("this {} is empty", component.key().text()),
                             "put its entries under it, one level deeper, or remove it");
    return false;
}

void read_transform_component(EntityDraft& draft, Entry entry) { draft.entity().transform = read_transform(entry); }

void read_logic_component(EntityDraft& draft, Entry entry) {
    for (const Entry line : entry.children())
        if (!line.broken()) read_logic(draft, line);
}

void read_texture_component(EntityDraft& draft, Entry entry) { read_fields(entry, texture_fields, draft); }

void read_shader_component(EntityDraft& draft, Entry entry) {
    if (read_fields(entry, shader_fields, draft) && !draft.shader_line && draft.value_lines.empty())
        tml::report_missing(entry.report(), entry.key().span(), entry.key().text(), "shader-id", Form::value);
    for (const Entry line : draft.value_lines) read_own_value(draft, line);
}

void read_world_component(EntityDraft& draft, Entry entry) { read_fields(entry, world_fields, draft); }

void read_mesh_component(EntityDraft& draft, Entry entry) {
    MeshDraft mesh{draft.reading};
    if (read_fields(entry, mesh_fields, mesh) && !mesh.own && !mesh.named)
        tml::report_missing(entry.report(), entry.key().span(), entry.key().text(), "mesh-id", Form::value);
    draft.entity().mesh = mesh.own.value_or(mesh.named.value_or(none));
}

}  // namespace limn::scene
