#include "gpu/renderer.hpp"

#include <algorithm>

#include "gpu/sampling.hpp"
#include "gpu/state.hpp"

namespace limn::gpu {
namespace {

using scene::none;

Target& sized(std::optional<Target>& target, Size pixels, int density = 1) {
    const Size size{pixels.width * density, pixels.height * density};
    if (!target || target->size() != size) target.emplace(size);
    return *target;
}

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
    for (std::size_t i = 0; i < project->passes.size() && !capabilities_.computes; ++i)
        if (const auto& pass = project->passes[i]; !pass.images.empty() || !pass.buffers.empty())
            report.error("no-driver", places.pass_targets[i],
                         "images and buffers need OpenGL 4.3, which this driver lacks");
    return {std::move(project), places, materials_, report};
}

void Renderer::install(Shared<scene::Project> project, Materials materials) {
    plans_.clear();
    planned_revision_.reset();
    project_ = std::move(project);
    materials_ = std::move(materials);
    textures_.install(project_->textures);
    logical_.resize(project_->passes.size());
    stores_.install(*project_);
}

void Renderer::rewind() {
    planned_revision_.reset();
    stores_.rewind();
}

int Renderer::draw(const stage::Frame& frame) {
    if (std::exchange(planned_revision_, frame.revision) != frame.revision) {
        plans_.clear();
        meshes_.install(frame.meshes);
    }
    sized(picture_, frame.input.size, project_->density);
    textures_.show_keys(frame.gestures.keys);
    stores_.prepare(frame.input.size, textures_, capabilities_);

    Stores kept = held_ ? stores_.snapshot() : Stores{};
    glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
    int calls = 0;
    for (std::size_t i = 0; i < project_->passes.size(); ++i)
        for (int turn = 0; turn < project_->passes[i].repeat; ++turn) calls += run_pass(frame, i);
    sheets_.end_frame();
    if (held_) stores_ = std::move(kept);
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
    if (pass.framebuffer == none) return false;
    return binds_own_target(*project_, pass) ||
           std::ranges::any_of(frame.scenes[pass.scene].draws.texture_sets,
                               [&](const auto& set) { return units_holding(*project_, set, pass.framebuffer).any(); });
}

std::optional<glm::vec4> Renderer::clear_color(const stage::Frame& frame, std::size_t index) const {
    const auto& passes = project_->passes;
    const auto& written = frame.passes[index].clear;
    if (!passes[index].draws_to_window()) return written;
    if (!written && (passes[index].overwrites ||
                     &passes[index] != &*std::ranges::find_if(passes, &scene::PassDesc::draws_to_window)))
        return std::nullopt;
    const auto color = glm::clamp(written.value_or(glm::vec4{0}), 0.0F, 1.0F);
    return options_.alpha ? glm::vec4{glm::vec3{color} * color.a, color.a} : color;
}

void Renderer::blit(const Target& picture, Viewport place, BlitMode mode) {
    if (const auto drawn = blitter_.draw(picture, place, mode); !drawn) refusal_ = drawn.error();
}

GLuint Renderer::texture_name(scene::Index texture, const scene::PassDesc& pass, const Target* aside) {
    const scene::TextureDesc& desc = textures_.desc(texture);
    if (desc.framebuffer == none) return textures_.alone(texture);
    return (desc.framebuffer == pass.framebuffer ? *aside : stores_.target(desc.framebuffer)).texture(desc.attachment);
}

int Renderer::run_pass(const stage::Frame& frame, std::size_t index) {
    const scene::PassDesc& pass = project_->passes[index];
    const Target* aside = samples_own_target(frame, pass) ? &stores_.set_aside(pass) : nullptr;
    Target& target = pass.framebuffer == none ? *picture_ : stores_.target(pass.framebuffer);
    std::vector<BoundTexture> named;
    named.reserve(pass.textures.size());
    for (const auto& [name, texture, sampling] : pass.textures)
        named.push_back({name, gl_target(textures_.desc(texture).shape), texture_name(texture, pass, aside),
                         textures_.sampler(sampling)});
    const bool bare = pass.work == scene::PassWork::vertices;
    set_enabled(GL_PROGRAM_POINT_SIZE, bare || project_->api == glsl::Api::es);
    set_enabled(GL_POINT_SPRITE, bare || project_->api != glsl::Api::legacy);

    const auto clear = clear_color(frame, index);
    const bool scaled = pass.logical_size && frame.passes[index].size != target.size();
    const bool premultiplied = pass.framebuffer == none || pass.logical_size;
    const Plan& plan = plan_for(frame, index, premultiplied && pass.blend == scene::PassBlend::alpha);
    const int faces = pass.work == scene::PassWork::dispatch ? 1 : target.faces();
    int calls = 0;
    for (int face = 0; face < faces; ++face) {
        std::optional<stage::PassFrame> turned;
        if (face > 0) turned.emplace(frame.passes[index]).cube_face = face;
        const stage::PassFrame& posed = turned ? *turned : frame.passes[index];
        target.choose_face(face);
        PassJob job{.frame = frame,
                    .pass = posed,
                    .scene = frame.scenes[pass.scene],
                    .plan = plan,
                    .target = scaled ? sized(logical_[index], posed.size) : target,
                    .clear = scaled ? clear.value_or(glm::vec4{0}) : clear,
                    .depth_test = pass.depth_test,
                    .premultiplied = premultiplied,
                    .reference = !options_.batch,
                    .software = capabilities_.software,
                    .texture_name = [&](scene::Index texture) { return texture_name(texture, pass, aside); },
                    .named_textures = named,
                    .keeps_alpha = options_.alpha && pass.framebuffer == none};
        calls += run_job(job, index) + (scaled ? 1 : 0);
        if (scaled) scale_up(job, target, clear);
    }
    if (pass.work != scene::PassWork::dispatch) target.publish();
    return calls;
}

int Renderer::run_job(PassJob& job, std::size_t index) {
    const scene::PassDesc& pass = *job.pass.desc;
    if (observer_) observer_->before(job, index);
    stores_.attach(pass);
    int calls = 1;
    if (pass.work == scene::PassWork::dispatch)
        dispatch(job, materials_.computing(pass.shader));
    else if (const auto drawn = draw_pass(job, sheets_))
        calls = *drawn;
    else
        refusal_ = drawn.error();
    stores_.detach(pass);
    if (observer_) observer_->after(job, index, calls);
    return calls;
}

void Renderer::scale_up(const PassJob& job, Target& target, const std::optional<glm::vec4>& clear) {
    const scene::Index framebuffer = job.pass.desc->framebuffer;
    const int density = framebuffer == none ? project_->density : project_->framebuffers[framebuffer].density;
    const auto [x, y, size] = job.pass.area;
    const Viewport area{x * density, y * density, {size.width * density, size.height * density}};
    // llvmpipe's fast rasteriser, which a depth buffer rules out, does not repeat exactly when it shrinks a picture.
    target.bind(area.size.area() < job.target.size().area() ? Depth::with : Depth::without);
    if (clear && area.size != target.size()) target.clear(*clear);
    blit(job.target, area, clear ? BlitMode::replace : BlitMode::over);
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

void Renderer::present_over(GLuint framebuffer, Viewport place) {
    if (!picture_) return;
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    blit(*picture_, place, options_.alpha ? BlitMode::over : BlitMode::replace);
    if (options_.alpha) return;
    constexpr GLfloat opaque[] = {0, 0, 0, 1};
    glEnable(GL_SCISSOR_TEST);
    glScissor(place.x, place.y, place.size.width, place.size.height);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_TRUE);
    glClearBufferfv(GL_COLOR, 0, opaque);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDisable(GL_SCISSOR_TEST);
}

void Renderer::present(Size window) {
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    if (picture_) return blit(*picture_, {.size = window});
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

}  // namespace limn::gpu
