#include "gpu/renderer.hpp"

#include <algorithm>

namespace limn::gpu {
namespace {

using scene::none;

Target& sized(std::optional<Target>& target, Size pixels, int density = 1) {
    const Size size{pixels.width * density, pixels.height * density};
    if (!target || target->size() != size) target.emplace(size);
    return *target;
}

void set(GLenum capability, bool on) { on ? glEnable(capability) : glDisable(capability); }

Rgba straight(Rgba pixel) {
    // Added light has no alpha of its own.
    pixel.a = std::max({pixel.r, pixel.g, pixel.b, pixel.a});
    if (pixel.a == 0 || pixel.a == 255) return pixel;
    const auto divided = [&](int value) {
        return static_cast<std::uint8_t>(std::min(255, (value * 255 + pixel.a / 2) / pixel.a));
    };
    return {divided(pixel.r), divided(pixel.g), divided(pixel.b), pixel.a};
}

}  // namespace

Materials Renderer::compile(Shared<scene::Project> project, const scene::Places& places, Report& report) const {
    return {std::move(project), places, materials_, report};
}

void Renderer::install(Shared<scene::Project> project, Materials materials) {
    plans_.clear();
    planned_revision_.reset();
    project_ = std::move(project);
    materials_ = std::move(materials);
    textures_.install(project_->textures);
    logical_.resize(project_->passes.size());
    auto old = std::exchange(framebuffers_, {});
    for (const auto& desc : project_->framebuffers) {
        const auto same = std::ranges::find(old, desc.id, &Framebuffer::id);
        framebuffers_.push_back(same == old.end() ? Framebuffer{desc.id} : std::move(*same));
    }
}

void Renderer::rewind() {
    planned_revision_.reset();
    for (Framebuffer& framebuffer : framebuffers_) framebuffer.target.reset();
}

int Renderer::draw(const stage::Frame& frame) {
    if (std::exchange(planned_revision_, frame.revision) != frame.revision) {
        plans_.clear();

        meshes_.install(frame.meshes);
    }
    sized(picture_, frame.input.size, project_->density);
    for (std::size_t i = 0; i < framebuffers_.size(); ++i)
        sized(framebuffers_[i].target, project_->framebuffers[i].size_in(frame.input.size),
              project_->framebuffers[i].density);

    set(GL_PROGRAM_POINT_SIZE, project_->api == glsl::Api::es);
    set(GL_POINT_SPRITE, project_->api != glsl::Api::legacy);
    int calls = 0;
    for (std::size_t i = 0; i < project_->passes.size(); ++i) calls += run_pass(frame, i);
    sheets_.end_frame();
    return calls;
}

const Plan& Renderer::plan_for(const stage::Frame& frame, std::size_t pass, bool premultiplied) {
    const scene::Index scene = project_->passes[pass].scene;
    const auto [plan, is_new] = plans_.try_emplace({scene, premultiplied});
    if (is_new) {
        Planning planning{capabilities_,       materials_,         textures_,      meshes_,      frame,
                          frame.scenes[scene], frame.passes[pass], options_.batch, premultiplied};
        plan->second = make_plan(planning);
    }
    return plan->second;
}

bool Renderer::samples_own_target(const stage::Frame& frame, const scene::PassDesc& pass) const {
    return pass.framebuffer != none &&
           std::ranges::any_of(frame.scenes[pass.scene].draws.texture_sets,
                               [&](const auto& set) { return units_holding(*project_, set, pass.framebuffer).any(); });
}

std::optional<glm::vec4> Renderer::clear_color(const stage::Frame& frame, std::size_t index) const {
    const auto& passes = project_->passes;
    const auto& written = frame.passes[index].clear;
    if (passes[index].framebuffer != none) return written;
    if (!written && &passes[index] != &*std::ranges::find(passes, none, &scene::PassDesc::framebuffer))
        return std::nullopt;
    const auto color = glm::clamp(written.value_or(glm::vec4{0}), 0.0F, 1.0F);
    return options_.alpha ? glm::vec4{glm::vec3{color} * color.a, color.a} : color;
}

void Renderer::blit(const Target& picture, const stage::Area& area, BlitMode mode) {
    static_cast<void>(blitter_.draw(picture, {area.x, area.y, area.size}, mode));
    glBindSampler(0, 0);
}

int Renderer::run_pass(const stage::Frame& frame, std::size_t index) {
    const scene::PassDesc& pass = project_->passes[index];
    const stage::PassFrame& posed = frame.passes[index];
    Target& target = pass.framebuffer == none ? *picture_ : *framebuffers_[pass.framebuffer].target;
    if (samples_own_target(frame, pass)) {
        sized(framebuffers_[pass.framebuffer].earlier, target.size()).bind(Depth::without);
        blit(target, {.size = target.size()});
    }
    const auto texture_name = [&](scene::Index texture) {
        const scene::Index shown = textures_.desc(texture).framebuffer;
        if (shown == none) return textures_.alone(texture);
        const Framebuffer& framebuffer = framebuffers_[shown];
        return (shown == pass.framebuffer ? framebuffer.earlier : framebuffer.target)->texture();
    };
    const auto clear = clear_color(frame, index);
    const bool scaled = pass.logical_size && posed.size != target.size();
    const bool premultiplied = pass.framebuffer == none || pass.logical_size;
    const PassJob job{.frame = frame,
                      .pass = posed,
                      .scene = frame.scenes[pass.scene],
                      .plan = plan_for(frame, index, premultiplied),
                      .target = scaled ? sized(logical_[index], posed.size) : target,
                      .clear = scaled ? clear.value_or(glm::vec4{0}) : clear,
                      .depth_test = pass.depth_test,
                      .premultiplied = premultiplied,
                      .reference = !options_.batch,
                      .software = capabilities_.software,
                      .texture_name = texture_name};
    if (observer_) observer_->before(job, index);
    const int calls = draw_pass(job, sheets_);
    if (observer_) observer_->after(job, index, calls);
    if (!scaled) return calls;

    target.bind(Depth::without);
    const int density = pass.framebuffer == none ? project_->density : project_->framebuffers[pass.framebuffer].density;
    const auto [x, y, size] = posed.area;
    const stage::Area area{x * density, y * density, {size.width * density, size.height * density}};
    if (clear && area.size != target.size()) glClearBufferfv(GL_COLOR, 0, &clear->r);
    blit(job.target, area, clear ? BlitMode::replace : BlitMode::over);
    return calls + 1;
}

void Renderer::finish() { glFinish(); }

Image Renderer::capture() {
    Image image = picture_ ? picture_->read() : Image{};
    if (options_.alpha)
        for (Rgba& pixel : image.pixels) pixel = straight(pixel);
    else
        for (Rgba& pixel : image.pixels) pixel.a = 255;
    return image;
}

void Renderer::present(Size window) {
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    if (picture_) return blit(*picture_, {.size = window});
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

}  // namespace limn::gpu
