#include "gpu/renderer.hpp"

#include <algorithm>

#include "gpu/execute.hpp"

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
    if (pixel.a == 0 || pixel.a == 255) return pixel.a == 0 ? Rgba{0, 0, 0, 0} : pixel;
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
        plans_.resize(frame.scenes.size());
        meshes_.install(frame.meshes);
    }
    sized(picture_, frame.input.size, project_->density);
    for (std::size_t i = 0; i < framebuffers_.size(); ++i)
        sized(framebuffers_[i].target, project_->framebuffers[i].size_in(frame.input.size),
              project_->framebuffers[i].density);

    set(GL_PROGRAM_POINT_SIZE, project_->api == glsl::Api::es);
    set(GL_POINT_SPRITE, project_->api != glsl::Api::legacy);
    int calls = 0;
    for (std::size_t i = 0; i < project_->passes.size(); ++i) calls += draw_pass(frame, i);
    return calls;
}

const Plan& Renderer::plan_for(const stage::Frame& frame, std::size_t pass) {
    const scene::Index scene = project_->passes[pass].scene;
    if (!plans_[scene]) {
        Planning planning{capabilities_, materials_,          textures_,          meshes_,
                          frame,         frame.scenes[scene], frame.passes[pass], options_.batch};
        plans_[scene] = make_plan(planning);
    }
    return *plans_[scene];
}

bool Renderer::samples_own_target(const stage::Frame& frame, const scene::PassDesc& pass) const {
    return pass.framebuffer != none &&
           std::ranges::any_of(frame.scenes[pass.scene].draws.texture_sets,
                               [&](const auto& set) { return units_holding(*project_, set, pass.framebuffer).any(); });
}

void Renderer::clear(const scene::PassDesc& pass, bool first_on_window) const {
    if (pass.depth_test) glClear(GL_DEPTH_BUFFER_BIT);
    if (!pass.clear && !first_on_window) return;
    auto color = glm::clamp(pass.clear.value_or(glm::vec4{0}), 0.0F, 1.0F);
    if (pass.framebuffer == none && options_.alpha) color = {glm::vec3{color} * color.a, color.a};
    glClearColor(color.r, color.g, color.b, color.a);
    glClear(GL_COLOR_BUFFER_BIT);
}

int Renderer::draw_pass(const stage::Frame& frame, std::size_t index) {
    const scene::PassDesc& pass = project_->passes[index];
    const Plan& plan = plan_for(frame, index);
    Target& target = pass.framebuffer == none ? *picture_ : *framebuffers_[pass.framebuffer].target;
    if (samples_own_target(frame, pass)) {
        sized(framebuffers_[pass.framebuffer].earlier, target.size()).bind(Depth::without);
        static_cast<void>(blitter_.draw(target, {.size = target.size()}));
        glBindSampler(0, 0);
    }
    target.bind(pass.depth_test ? Depth::with : Depth::without);
    clear(pass, &pass == &*std::ranges::find(project_->passes, none, &scene::PassDesc::framebuffer));
    set(GL_DEPTH_TEST, pass.depth_test);
    glDepthFunc(GL_LESS);
    glLineWidth(static_cast<float>(frame.passes[index].density));
    glPointSize(static_cast<float>(frame.passes[index].density));
    // The window's picture is premultiplied, so that its alpha is true; a user's framebuffer squares alpha.
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, pass.framebuffer == none ? GL_ONE : GL_SRC_ALPHA,
                        GL_ONE_MINUS_SRC_ALPHA);

    Executor executor{frame, frame.passes[index], frame.scenes[pass.scene], [&](scene::Index texture) {
                          const scene::Index shown = textures_.desc(texture).framebuffer;
                          if (shown == none) return textures_.alone(texture);
                          const Framebuffer& framebuffer = framebuffers_[shown];
                          return (shown == pass.framebuffer ? framebuffer.earlier : framebuffer.target)->texture();
                      }};
    int calls = 0;
    for (const Step& step : plan.steps) {
        set(GL_BLEND, !options_.batch || !step.run.material->opaque());
        calls += executor.draw(step);
    }
    return calls;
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
    if (picture_ && blitter_.draw(*picture_, {.size = window})) return glBindSampler(0, 0);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

}  // namespace limn::gpu
