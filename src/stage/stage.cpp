#include "stage/stage.hpp"

#include <algorithm>

#include "stage/feeds.hpp"
#include "stage/lens.hpp"
#include "stage/sheets.hpp"

namespace limn::stage {

Stage::Stage(Shared<scene::Project> project, const Setup& setup, const Stage* earlier)
    : project_{std::move(project)},
      colors_{project_->colors},
      worlds_{*project_, setup.start_world, earlier ? &earlier->worlds_ : nullptr} {
    frame_.fps = setup.fps;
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
        frame_.scenes.push_back({project_->scenes[i].draws});
        const auto places = setup.places.empty() ? std::span<const Span>{} : setup.places[i];
        actors_.emplace_back(Actors::Context{*project_, setup.logics, places, setup.report}, i, frame_.scenes.back(),
                             actors, frame);
    }
    if (earlier) keep_cameras(*earlier);
    if (earlier) frame_.gestures = earlier->frame_.gestures;
    moves_ = find_motion();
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

void Stage::pose_pass(std::size_t index, const Controls& before) {
    const Input& input = frame_.input;
    const auto& pass = project_->passes[index];
    const auto view = pass.camera ? steer(frame_.passes[index].view, *pass.camera, before, input) : pass.view;
    const Size size =
        pass.framebuffer == scene::none ? input.size : project_->framebuffers[pass.framebuffer].size_in(input.size);
    PassFrame now = project_onto(pass.projection, pass.logical_size.value_or(size));
    now.view = view;
    const int density =
        pass.framebuffer == scene::none ? project_->density : project_->framebuffers[pass.framebuffer].density;
    now.density = pass.logical_size ? 1 : density;
    now.area = scaled_area(now.size, size);
    now.desc = &pass;
    now.index = static_cast<int>(index);
    for (const auto& binding : pass.textures)
        now.texture_sizes.push_back(extent_of(*project_, binding.texture, input.size));
    now.sheets = std::move(frame_.passes[index].sheets);
    frame_.passes[index] = std::move(now);
}

void Stage::step(const Input& input, Effects& effects, bool shown) {
    const Controls before = frame_.input.controls;
    frame_.input = input;
    frame_.gestures = follow(frame_.gestures, input.controls);
    for (std::size_t i = 0; i < frame_.passes.size(); ++i) pose_pass(i, before);
    for (Actors& actors : actors_)
        if (shown || actors.remembers() || !project_->worlds.empty()) actors.step(frame_, effects.diagnostics);
    std::vector<Vec2> pointers;
    for (scene::Index i = 0; i < project_->worlds.size(); ++i) pointers.push_back(pointer_on(*project_, frame_, i));
    worlds_.step(input, pointers, effects);
}

void Stage::apply_colors() {
    for (std::size_t i = 0; i < frame_.scenes.size(); ++i) {
        auto& tints = frame_.scenes[i].tints;
        tints.clear();
        for (const auto& tint : project_->scenes[i].tints) tints.push_back(colors_.of(tint));
        frame_.scenes[i].tints_opaque =
            std::ranges::all_of(tints, [](const Tint& t) { return t.main.color.a == 1 && !t.main.additive; });
    }
    for (std::size_t shader = 0; shader < frame_.uniforms.size(); ++shader) {
        const auto& uniforms = project_->shaders[shader].uniforms;
        for (std::size_t i = 0; i < uniforms.size(); ++i) {
            if (uniforms[i].paint.colors == scene::none) continue;
            const auto color = colors_.of(uniforms[i].paint);
            frame_.uniforms[shader][i] = {color.r, color.g, color.b, color.a};
        }
    }
}

const Frame& Stage::compose(bool overlay) {
    if (colors_.set_time(frame_.input.time)) apply_colors();
    feed_uniforms(*project_, frame_);
    for (std::size_t i = 0; i < frame_.passes.size(); ++i) {
        const auto& pass = project_->passes[i];
        if (pass.clear) frame_.passes[i].clear = colors_.of(*pass.clear);
        record_sheets({*project_, colors_, worlds_, actors_[pass.scene], frame_, overlay}, figures_, i);
    }
    return frame_;
}

bool Stage::has_state() const { return worlds_.has_state() || std::ranges::any_of(actors_, &Actors::has_state); }

bool Stage::find_motion() const {
    const auto is_clock = [](const scene::UniformDesc& uniform) { return uniform.follows_time(); };
    const auto has_animation = [](const scene::SceneDesc& scene) {
        return std::ranges::any_of(scene.figures, is_animated);
    };
    return colors_.animated() || std::ranges::any_of(project_->textures, &scene::TextureDesc::keyboard) ||
           std::ranges::any_of(project_->scenes, has_animation) || std::ranges::any_of(actors_, &Actors::moves) ||
           std::ranges::any_of(project_->shaders,
                               [&](const auto& shader) { return std::ranges::any_of(shader.uniforms, is_clock); });
}

}  // namespace limn::stage
