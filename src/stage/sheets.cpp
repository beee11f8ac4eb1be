#include "stage/sheets.hpp"

#include <algorithm>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace limn::stage {
namespace {

using scene::Index;

/// How a pass sees figures.
struct Sight {
    glm::mat4 projection;
    glm::mat4 to_clip;    ///< From the scene's space.
    glm::mat4 to_pixels;  ///< Likewise, to pixels from the target's top left.
    float down = 1;       ///< The way along an entity's y axis that leads down the picture.

    /// A pass with no projection counts pixels from the top left, since clip space is no use to text.
    Sight(const scene::PassDesc& desc, const PassFrame& pass) {
        const glm::vec2 size{pass.size.width, pass.size.height};
        const auto pixels = glm::ortho(0.0F, size.x, size.y, 0.0F, -1.0F, 1.0F);
        const bool has_projection = desc.projection.kind != scene::ProjectionDesc::Kind::identity;
        projection = has_projection ? pass.projection : pixels;
        to_clip = projection * pass.view;
        // In doubles, so that whole pixels stay whole.
        const auto exact = glm::inverse(glm::dmat4{pixels}) * glm::dmat4{projection};
        for (int column = 0; column < 4; ++column) to_pixels[column] = glm::round(exact[column] * 0x1p16) / 0x1p16;
        if (glm::abs(exact[0][0]) < 0.25) to_pixels = exact;
        to_pixels *= pass.view;
        down = (projection[1][1] > 0) != (glm::determinant(pass.view) < 0) ? -1.0F : 1.0F;
    }

    [[nodiscard]] bool is_flat() const {
        return to_clip[0][3] == 0 && to_clip[1][3] == 0 && to_clip[2][3] == 0 && to_clip[3][3] == 1;
    }

    [[nodiscard]] Affine place(const glm::mat4& outer, const glm::mat4& model) const {
        const auto across = outer * model[0];
        const auto along = outer * model[1] * down;
        const auto origin = outer * model[3];
        return {{across.x, across.y}, {along.x, along.y}, {origin.x, origin.y}};
    }
};

/// Whether an entity lies in the z = 0 plane of the space that `outer` leads into.
bool lies_in_plane(const glm::mat4& outer, const glm::mat4& model) {
    return std::ranges::all_of(std::array{0, 1, 3},
                               [&](int column) { return glm::abs((outer * model[column]).z) < 1e-4F; });
}

/// A shader that places vertices, or asks which entity it draws, needs each figure in its own coordinates.
bool needs_own_sheets(const scene::ShaderDesc& shader) {
    return has_stage(shader.units, glsl::Stage::vertex) ||
           std::ranges::any_of(shader.uniforms, &scene::UniformDesc::per_entity);
}

}  // namespace

void record_sheets(const Figures::Context& context, Figures& figures, std::size_t index) {
    const scene::PassDesc& desc = context.project.passes[index];
    const scene::SceneDesc& scene = context.project.scenes[desc.scene];
    const SceneFrame& posed = context.frame.scenes[desc.scene];
    PassFrame& pass = context.frame.passes[index];
    const Sight sight{desc, pass};
    pass.sheet_projection = sight.projection;
    pass.sheets.resize(posed.draws.figure_runs.size());

    for (std::size_t number = 0; number < pass.sheets.size(); ++number) {
        const scene::FigureRun& run = posed.draws.figure_runs[number];
        const bool in_pixels = run.shader == scene::none && !desc.depth_test && sight.is_flat();
        const bool apart = run.shader != scene::none && needs_own_sheets(context.project.shaders[run.shader]);
        std::vector<Sheet>& sheets = pass.sheets[number];
        std::size_t used = 0;
        glm::mat4 outer = sight.to_pixels;
        for (const Index figure : run.figures) {
            const Index entity = scene.figures[figure].entity;
            const glm::mat4& model = posed.model[entity];
            const bool is_first = used == 0 || apart || (!in_pixels && !lies_in_plane(outer, model));
            if (is_first) {
                if (used == sheets.size()) sheets.emplace_back();
                sheets[used].list.clear();
                sheets[used++].entity = in_pixels ? scene::none : entity;
                if (!in_pixels && !apart) outer = glm::inverse(model);
            }
            const Index tint = scene.entities[entity].tint;
            figures.draw(context, scene.figures[figure], tint == scene::none ? Tint{} : posed.tints[tint],
                         is_first && !in_pixels ? Affine::scale(1, sight.down) : sight.place(outer, model),
                         sheets[used - 1].list);
        }
        sheets.resize(used);
    }
}

Vec2 pointer_on(const scene::Project& project, const Frame& frame, Index world) {
    const Input& input = frame.input;
    for (std::size_t i = 0; i < project.passes.size(); ++i) {
        const scene::PassDesc& desc = project.passes[i];
        for (const auto& figure : project.scenes[desc.scene].figures) {
            const auto* shown = std::get_if<scene::WorldFigure>(&figure.content);
            if (!shown || shown->world != world) continue;
            // A framebuffer is taken to fill the window in the end.
            const Size window = input.size;
            const auto area = desc.framebuffer == scene::none ? frame.passes[i].area : Area{.size = window};
            const glm::vec2 share{
                (input.controls.mouse_x + 0.5F - static_cast<float>(area.x)) / static_cast<float>(area.size.width),
                (input.controls.mouse_y + 0.5F - static_cast<float>(area.y)) / static_cast<float>(area.size.height)};
            const Sight sight{desc, frame.passes[i]};
            const auto m = sight.to_clip * frame.scenes[desc.scene].model[figure.entity];
            const glm::mat3 plane{m[0].x, m[0].y, m[0].w, m[1].x, m[1].y, m[1].w, m[3].x, m[3].y, m[3].w};
            const auto point = glm::inverse(plane) * glm::vec3{share * 2.0F - 1.0F, 1};
            const Vec2 found{point.x / point.z, point.y / point.z * sight.down};
            return std::isfinite(found.x + found.y) ? found : Vec2{-1, -1};
        }
    }
    return {-1, -1};
}

}  // namespace limn::stage
