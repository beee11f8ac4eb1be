#include "gpu/materials.hpp"

#include <unordered_map>

namespace limn::gpu {

Materials::Materials(Shared<scene::Project> project, const scene::Places& places, const Materials& earlier,
                     Report& report)
    : project_{std::move(project)}, fixed_{earlier.fixed_} {
    std::unordered_map<std::string_view, const Forms*> lent;
    for (std::size_t i = 0; i < earlier.shaders_.size(); ++i)
        lent[earlier.project_->shaders[i].id] = &earlier.shaders_[i];

    for (const auto& shader : project_->shaders) {
        const auto found = lent.find(shader.id);
        if (found != lent.end() && found->second->at(0)->serves(shader, project_->api))
            shaders_.push_back(*found->second);
        else if (shader.units.empty())
            shaders_.emplace_back();
        else
            shaders_.push_back(
                {{0, Material::build(shader, project_->api, {}, places.shaders[shaders_.size()].id, report)}});
    }
}

bool Materials::is_fixed(scene::Index shader) const {
    return shader == scene::none || !has_stage(project_->shaders[shader].units, glsl::Stage::fragment);
}

Material* Materials::find(scene::Index shader, Form form) {
    const scene::ShaderDesc no_shader;
    const auto& desc = shader == scene::none ? no_shader : project_->shaders[shader];
    if (has_stage(desc.units, glsl::Stage::compute)) return nullptr;
    if (!is_fixed(shader)) form.textured.reset();
    const auto [built, is_new] = (shader == scene::none ? fixed_ : shaders_[shader]).try_emplace(form.key());
    if (is_new) {
        Report unheard;  // The user's part of it has compiled before.
        built->second = Material::build(desc, project_->api, form, {}, unheard);
    }
    // A colour output that only the preprocessor could find cannot be tinted.
    return built->second || !form.tinted ? built->second.get() : find(shader, {form.textured});
}

}  // namespace limn::gpu
