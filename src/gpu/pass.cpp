#include "gpu/pass.hpp"

#include "stage/colors.hpp"

namespace limn::gpu {
namespace {

void set(GLenum capability, bool on) { on ? glEnable(capability) : glDisable(capability); }

void set_pass_state(const PassJob& job) {
    job.target.bind(job.depth_test ? Depth::with : Depth::without);
    set(GL_DEPTH_TEST, job.depth_test);
    glDepthFunc(GL_LESS);
    glLineWidth(static_cast<float>(job.pass.density));
    glPointSize(static_cast<float>(job.pass.density));
}

/// A tinted material premultiplies, which lets normal and additive entities share a draw.
void set_blending(const PassJob& job, const Run& run) {
    const bool tinted = run.material->tinted();
    set(GL_BLEND, job.reference || !run.opaque || (tinted && !job.scene.tints_opaque));
    glBlendFuncSeparate(tinted ? GL_ONE : GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA,
                        tinted || job.premultiplied ? GL_ONE : GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
}

bool is_painted(const Step& step) { return std::holds_alternative<Sheets>(step.how) && !step.run.material; }

}  // namespace

int draw_pass(const PassJob& job, SheetDrawer& drawer) {
    set_pass_state(job);
    if (job.depth_test) glClear(GL_DEPTH_BUFFER_BIT);
    // The painter clears faster than GL does, as it goes.
    const bool painter_clears = job.clear && !job.plan.steps.empty() && is_painted(job.plan.steps[0]);
    if (job.clear && !painter_clears) glClearBufferfv(GL_COLOR, 0, &job.clear->r);

    Executor executor{job.frame, Feeds{job.frame.input, job.pass, job.scene}, job.scene, job.texture_name,
                      job.software && !job.reference};
    int calls = 0;
    for (const Step& step : job.plan.steps) {
        const auto* figures = std::get_if<Sheets>(&step.how);
        if (!figures) {
            set_blending(job, step.run);
            calls += executor.draw(step);
            continue;
        }
        const auto& sheets = job.pass.sheets[figures->run];
        if (is_painted(step)) {
            SheetDrawer::Job painting{job.pass, job.scene, job.target, job.depth_test, job.reference};
            if (painter_clears && &step == job.plan.steps.data()) painting.clear = stage::to_bytes(*job.clear);
            calls += drawer.paint(sheets, painting);
            for (GLuint unit = 0; unit < 16; ++unit) glBindSampler(unit, 0);
            set_pass_state(job);
        } else {
            const stage::PassFrame seen{.size = job.pass.size,
                                        .projection = job.pass.sheet_projection,
                                        .view = job.pass.view,
                                        .view_size = job.pass.view_size,
                                        .density = job.pass.density};
            Executor shading{job.frame, Feeds{job.frame.input, seen, job.scene}, job.scene, job.texture_name, false};
            glDepthFunc(GL_LEQUAL);
            calls += drawer.shade(sheets, step.run, shading);
            glDepthFunc(GL_LESS);
        }
        executor.forget_state();
    }
    return calls;
}

}  // namespace limn::gpu
