#include "gpu/pass.hpp"

#include <algorithm>

#include "gpu/state.hpp"
#include "stage/colors.hpp"

namespace limn::gpu {
namespace {

bool is_painted(const Step& step) { return std::holds_alternative<Sheets>(step.how) && !step.run.material; }

/// llvmpipe draws rectangles in half the time where there is no depth buffer, which repays a change of framebuffer.
/// Its 8-bit rasteriser stays out of it, since that cannot read the atlas on unit 0.
bool goes_without_depth(const PassJob& job, const Run& run, std::span<const stage::Sheet> sheets) {
    constexpr std::size_t many = 200;
    std::size_t quads = 0;
    for (const stage::Sheet& sheet : sheets) quads += sheet.list.quads().size();
    return !job.depth_test && run.units[0] && quads >= many;
}

void set_pass_state(const PassJob& job) {
    // Without a depth buffer, llvmpipe gives simple shaders to an 8-bit rasteriser that misreads their uniforms.
    const bool shades = job.software && !std::ranges::all_of(job.plan.steps, is_painted);
    job.target.bind(job.depth_test || shades ? Depth::with : Depth::without);
    set_enabled(GL_DEPTH_TEST, job.depth_test);
    glDepthFunc(GL_LESS);
    glCullFace(job.pass.desc->cull == scene::Cull::front ? GL_FRONT : GL_BACK);
    glLineWidth(static_cast<float>(job.pass.density));
    glPointSize(static_cast<float>(job.pass.density));
}

/// A tinted material premultiplies, which lets normal and additive entities share a draw.
void set_blending(const PassJob& job, const Run& run) {
    const bool tinted = run.material->tinted();
    const GLenum weight = tinted ? GL_ONE : GL_SRC_ALPHA;
    const auto blend = [](bool on, GLenum color, GLenum alpha, GLenum kept) {
        set_enabled(GL_BLEND, on);
        glBlendFuncSeparate(color, kept, alpha, kept);
    };
    switch (job.pass.desc->blend) {
        case scene::PassBlend::none:
            return blend(job.keeps_alpha, weight, GL_ONE, GL_ZERO);
        case scene::PassBlend::alpha:
            return blend(job.reference || !run.opaque || (tinted && !job.scene.tints_opaque), weight,
                         job.premultiplied ? GL_ONE : weight, GL_ONE_MINUS_SRC_ALPHA);
        case scene::PassBlend::premultiplied:
            return blend(true, GL_ONE, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        case scene::PassBlend::add:
            return blend(true, weight, GL_ONE, GL_ONE);
        case scene::PassBlend::multiply:
            return blend(true, GL_DST_COLOR, GL_DST_ALPHA, GL_ZERO);
    }
}

Executor executor_for(const PassJob& job) {
    return {job.frame, job.pass, job.scene, job.texture_name, job.named_textures, job.software && !job.reference};
}

/// In white, or black on a light ground: a shader that lights by derivatives gives lines no colour.
void set_wireframe(const PassJob& job, bool on) {
    glPolygonMode(GL_FRONT_AND_BACK, on ? GL_LINE : GL_FILL);
    set_enabled(GL_COLOR_LOGIC_OP, on);
    glLogicOp(job.clear && job.clear->g > 0.6F ? GL_CLEAR : GL_SET);
}

}  // namespace

Result<int> draw_pass(const PassJob& job, SheetDrawer& drawer) {
    set_pass_state(job);
    if (job.depth_test) glClear(GL_DEPTH_BUFFER_BIT);
    // The painter clears faster than GL does, as it goes.
    const bool painter_clears =
        job.clear && job.target.plain() && !job.plan.steps.empty() && is_painted(job.plan.steps[0]);
    if (job.clear && !painter_clears) job.target.clear(*job.clear);

    Executor executor = executor_for(job);
    int calls = 0;
    for (const Step& step : job.plan.steps) {
        const auto* figures = std::get_if<Sheets>(&step.how);
        set_enabled(GL_CULL_FACE, !figures && job.pass.desc->cull != scene::Cull::none);
        if (!figures) {
            set_blending(job, step.run);
            if (job.wireframe) set_wireframe(job, true);
            calls += executor.draw(step);
            if (job.wireframe) set_wireframe(job, false);
            continue;
        }
        const auto& sheets = job.pass.sheets[figures->run];
        if (is_painted(step)) {
            SheetDrawer::Job painting{job.pass, job.scene, job.target, job.depth_test, job.reference};
            if (painter_clears && &step == job.plan.steps.data()) painting.clear = stage::to_bytes(*job.clear);
            auto painted = drawer.paint(sheets, painting);
            if (!painted) return painted;
            calls += *painted;
            for (GLuint unit = 0; unit < 16; ++unit) glBindSampler(unit, 0);
            set_pass_state(job);
        } else {
            Executor shading = executor_for(job);
            shading.project(job.pass.sheet_projection);
            glDepthFunc(GL_LEQUAL);
            if (goes_without_depth(job, step.run, sheets)) job.target.bind(Depth::without);
            calls += drawer.shade(sheets, step.run, shading, !job.reference);
            set_pass_state(job);
        }
        executor.forget_state();
    }
    glDisable(GL_CULL_FACE);
    return calls;
}

void dispatch(const PassJob& job, Material& material) {
    const scene::PassDesc& pass = *job.pass.desc;
    executor_for(job).use({.material = &material, .shader = pass.shader}, material.single());
    glm::uvec3 groups{pass.groups[0], pass.groups[1], pass.groups[2]};
    if (pass.framebuffer != scene::none) {
        glm::ivec3 group{1};
        glGetProgramiv(material.single().gl.name(), GL_COMPUTE_WORK_GROUP_SIZE, &group.x);
        groups =
            (glm::ivec3{job.target.size().width, job.target.size().height, job.target.faces()} + group - 1) / group;
    }
    glDispatchCompute(groups.x, groups.y, groups.z);
}

}  // namespace limn::gpu
