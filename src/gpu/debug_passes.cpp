#include "gpu/debug_passes.hpp"

#include <algorithm>

namespace limn::gpu {
namespace {

/// As lines, a pass that only filters another's picture would hide it.
bool is_filter(const scene::Project& project, const PassJob& job) {
    const auto is_picture = [&](scene::Index texture) {
        return texture < project.textures.size() && project.textures[texture].framebuffer != scene::none;
    };
    const scene::PassDesc& pass = *job.pass.desc;
    if (pass.work != scene::PassWork::scene) return pass.work != scene::PassWork::vertices;
    if (job.depth_test) return false;
    return std::ranges::any_of(pass.textures, is_picture, &scene::TextureBinding::texture) ||
           std::ranges::any_of(job.scene.draws.texture_sets,
                               [&](const scene::TextureSet& set) { return std::ranges::any_of(set, is_picture); });
}

}  // namespace

void PassDebugger::watch(Renderer& renderer, const scene::Project& project, DebugOptions options) {
    project_ = &project;
    options_ = options;
    renderer.observe(options == DebugOptions{} ? nullptr : this);
    records_.resize(options.keep ? project.passes.size() : 0);
    for (PassRecord& record : records_) record = {.layers = std::move(record.layers)};
    if (sheets_) sheets_->end_frame();
    if (options.floats && !sheets_) sheets_.emplace(renderer.capabilities());
    if (!options.floats) twin_.reset();
}

/// Draws the pass over a float copy of its target, which it leaves as it was.
void PassDebugger::keep_floats(const PassJob& job, PassRecord& record) {
    const Size size = job.target.size();
    if (!twin_ || twin_->size() != size) twin_.emplace(size, scene::Storage{.format = scene::PixelFormat::rgba32f});
    twin_->bind(Depth::without);
    static_cast<void>(blitter_.draw(job.target, {0, 0, size}));
    std::swap(job.target, *twin_);
    static_cast<void>(draw_pass(job, *sheets_));  // The real pass, which follows, tells of a failure.
    std::swap(job.target, *twin_);
    record.layers.resize(std::max<std::size_t>(record.layers.size(), 1));
    record.layers[0].take(*twin_, GL_COLOR_ATTACHMENT0);
}

void PassDebugger::before(PassJob& job, std::size_t pass) {
    job.wireframe = options_.wireframe && !is_filter(*project_, job);
    if (!options_.keep) return;
    const scene::PassDesc& desc = *job.pass.desc;
    const bool can_repeat = desc.work != scene::PassWork::dispatch && desc.images.empty() && desc.buffers.empty();
    kept_floats_ = options_.floats && job.target.plain() && can_repeat;
    if (kept_floats_) keep_floats(job, records_[pass]);
    glFinish();
    started_ = std::chrono::steady_clock::now();
}

void PassDebugger::after(const PassJob& job, std::size_t pass, int draw_calls) {
    if (options_.keep) {
        glFinish();
        const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - started_;
        records_[pass].milliseconds += taken.count();
        records_[pass].draw_calls += draw_calls;
    }
    if (options_.normals) {
        glDepthMask(GL_FALSE);  // Or they would cast shadows.
        normals_.draw(job);
        glDepthMask(GL_TRUE);
    }
    if (!options_.keep) return;
    auto& layers = records_[pass].layers;
    const scene::PassDesc& desc = *job.pass.desc;
    const auto colors = static_cast<std::size_t>(desc.framebuffer == scene::none
                                                     ? desc.draws_to_window()
                                                     : project_->framebuffers[desc.framebuffer].storage.targets);
    layers.resize(colors + (job.depth_test ? 1 : 0));
    for (std::size_t i = kept_floats_ ? 1 : 0; i < layers.size(); ++i)
        layers[i].take(job.target, i < colors ? GL_COLOR_ATTACHMENT0 + static_cast<GLenum>(i) : GL_DEPTH_ATTACHMENT);
}

}  // namespace limn::gpu
