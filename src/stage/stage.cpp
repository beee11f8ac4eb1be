#include "stage/stage.hpp"

#include <algorithm>

#include "stage/lens.hpp"

namespace limn::stage {

Stage::Stage(Shared<scene::Project> project, const scene::Places& places, std::span<const LogicType> logics,
             Report& report, const Stage* earlier)
    : project_{std::move(project)} {
    for (const auto& mesh : project_->meshes) frame_.meshes.push_back(mesh.mesh);
    for (const auto& shader : project_->shaders) {
        auto& values = frame_.uniforms.emplace_back();
        for (const auto& uniform : shader.uniforms) values.push_back(uniform.value);
    }
    for (const auto& pass : project_->passes) frame_.passes.push_back({.view = pass.view});

    for (scene::Index i = 0; i < project_->scenes.size(); ++i) {
        const Actors* actors = nullptr;
        const SceneFrame* frame = nullptr;
        for (std::size_t j = 0; earlier && j < earlier->actors_.size() && !actors; ++j) {
            if (earlier->project_->scenes[j].id != project_->scenes[i].id) continue;
            actors = &earlier->actors_[j];
            frame = &earlier->frame_.scenes[j];
        }
        frame_.scenes.push_back({scene::draws_of(project_->scenes[i])});
        actors_.emplace_back(Actors::Context{*project_, logics, places.logics[i], report}, i, frame_.scenes.back(),
                             actors, frame);
    }
    if (earlier) keep_cameras(*earlier);
}

/// A camera carries on unless its starting pose was edited.
void Stage::keep_cameras(const Stage& earlier) {
    const auto& old = earlier.project_->passes;
    for (std::size_t i = 0; i < frame_.passes.size(); ++i) {
        const auto& pass = project_->passes[i];
        const auto same =
            std::ranges::find_if(old, [&](const auto& was) { return was.camera && was.view == pass.view; });
        if (pass.camera && same != old.end())
            frame_.passes[i].view = earlier.frame_.passes[static_cast<std::size_t>(same - old.begin())].view;
    }
}

void Stage::step(const Input& input, Effects& /*effects*/) {
    frame_.input = input;
    for (std::size_t i = 0; i < frame_.passes.size(); ++i) {
        const auto& pass = project_->passes[i];
        const auto view = pass.camera ? steer(frame_.passes[i].view, *pass.camera, input) : pass.view;
        const Size size =
            pass.framebuffer == scene::none ? input.size : project_->framebuffers[pass.framebuffer].size_in(input.size);
        frame_.passes[i] = project_onto(pass.projection, size);
        frame_.passes[i].view = view;
        frame_.passes[i].density =
            pass.framebuffer == scene::none ? project_->density : project_->framebuffers[pass.framebuffer].density;
    }
    for (Actors& actors : actors_) actors.step(frame_);
}

bool Stage::has_state() const { return std::ranges::any_of(actors_, &Actors::has_state); }

bool Stage::moves() const {
    const auto is_clock = [](const scene::UniformDesc& uniform) { return uniform.follows_time(); };
    return std::ranges::any_of(actors_, &Actors::moves) ||
           std::ranges::any_of(project_->shaders,
                               [&](const auto& shader) { return std::ranges::any_of(shader.uniforms, is_clock); });
}

}  // namespace limn::stage
