#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "glsl/full_screen.hpp"
#include "glsl/tokens.hpp"
#include "scene/limits.hpp"
#include "scene/pass_draft.hpp"

namespace limn::scene {
namespace {

using glsl::Stage;

/// Two triangles of a list, which software drivers know for a rectangle.
Mesh screen_mesh() {
    return {.layout = {.width = 4, .position = {0, 2}, .coordinates = {{{2, 2}}}},
            .vertices = {-1, -1, 0, 0, 1, -1, 1, 0, 1, 1, 1, 1, -1, -1, 0, 0, 1, 1, 1, 1, -1, 1, 0, 1}};
}

Mesh bare_mesh(Entry entry) {
    constexpr Keyword<Primitive> primitives[] = {{"points", Primitive::points},
                                                 {"lines", Primitive::lines},
                                                 {"line-strip", Primitive::line_strip},
                                                 {"triangles", Primitive::triangles},
                                                 {"triangle-strip", Primitive::triangle_strip}};
    Mesh mesh;
    if (!has_count(entry.value(), {2}, "draw = PRIMITIVE COUNT")) return mesh;
    assign(mesh.primitive, keyword(entry.value()[0], primitives));
    mesh.bare_count = static_cast<std::size_t>(integer(entry.value()[1], 0, limits::drawn_vertices).value_or(0));
    return mesh;
}

void read_dispatch(PassDraft& draft, Entry entry) {
    const Words words = entry.value();
    draft.pass.work = PassWork::dispatch;
    if (!has_count(words, {1, 2, 3}, "dispatch = X [Y [Z]], or dispatch = FRAMEBUFFER")) return;
    if (words.size() == 1 && !parse_number<double>(words[0].text())) {
        draft.pass.framebuffer = find_framebuffer(draft.reading, words[0]);
        return;
    }
    for (std::size_t i = 0; i < words.size(); ++i)
        assign(draft.pass.groups[i], integer(words[i], 1, limits::work_groups));
}

void add_full_screen_vertex(ShaderDesc& shader, glsl::Api api) {
    const auto fragment = std::ranges::find(shader.units, Stage::fragment, &glsl::Unit::stage);
    if (has_stage(shader.units, Stage::vertex) || fragment == shader.units.end()) return;
    shader.units.push_back(glsl::full_screen_vertex(*fragment, api));
    constexpr auto surface = "surfaceResolution";
    if (glsl::Tokens{shader.units.back().text}.mentions(surface) && !find_named(shader.uniforms, surface))
        shader.uniforms.push_back({surface, UniformType::vec2, Feed::viewport_size});
}

bool reaches_every_pixel(const ShaderDesc& shader) {
    return std::ranges::all_of(shader.units, [](const glsl::Unit& unit) {
        return unit.stage == Stage::fragment ? !glsl::Tokens{unit.text}.mentions("discard") : unit.path.empty();
    });
}

void check_stages(const PassDraft& draft, const ShaderDesc& shader) {
    const auto refuse = [&](Entry at, std::string_view problem, std::string help) {
        at.report().error("shader", at.key().span(), fmt::format("'{}' {}", shader.id, problem), std::move(help));
    };
    const bool computes = has_stage(shader.units, Stage::compute);
    if (shader.units.empty()) return;
    if (draft.dispatch && !computes)
        refuse(*draft.dispatch, "has no compute stage", "give it one, or remove this line");
    else if (!draft.dispatch && computes)
        refuse(*draft.shader, "is a compute shader", "add dispatch = X Y Z to this pass");
    else if (draft.draw && !has_stage(shader.units, Stage::vertex))
        refuse(*draft.draw, "has no vertex stage", "give it one that places each gl_VertexID");
}

}  // namespace

void read_shader_pass(PassDraft& draft) {
    Project& project = draft.reading.project;
    PassDesc& pass = draft.pass;
    const auto word = single(*draft.shader);
    pass.shader = word ? draft.reading.resources.find(*word, {"shader"}).index : none;
    pass.work = draft.draw ? PassWork::vertices : PassWork::screen;
    if (draft.dispatch && (draft.draw || draft.has_target || pass.clear || pass.logical_size))
        draft.reading.report.error("wrong-form", draft.dispatch->key().span(), "a pass that dispatches does not draw",
                                   "remove 'framebuffer-id', 'clear-color', 'logical-size' and 'draw'");
    if (draft.dispatch) read_dispatch(draft, *draft.dispatch);
    if (pass.shader == none) return;

    ShaderDesc& shader = project.shaders[pass.shader];
    check_stages(draft, shader);
    pass.scene = next_index(project.scenes);
    SceneDesc& scene = project.scenes.emplace_back();
    draft.reading.places.logics.emplace_back();
    if (draft.dispatch) return;

    scene.entities.push_back({.end = 1, .shader = pass.shader, .mesh = next_index(project.meshes)});
    project.meshes.push_back({.mesh = Shared{draft.draw ? bare_mesh(*draft.draw) : screen_mesh()}});
    if (draft.draw) return;
    add_full_screen_vertex(shader, project.api);
    pass.overwrites = pass.blend == PassBlend::none && pass.cull != Cull::front && !pass.depth_test &&
                      !pass.logical_size && reaches_every_pixel(shader);
}

}  // namespace limn::scene
