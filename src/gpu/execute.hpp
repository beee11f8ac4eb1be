#pragma once

#include <functional>

#include "gpu/plan.hpp"
#include "gpu/uniforms.hpp"

namespace limn::gpu {

/// Issues the draw calls of one pass into the bound framebuffer, changing only the state that differs between them.
class Executor {
public:
    /// `texture_name` may change the binding of the active unit.
    Executor(const stage::Frame& frame, const stage::PassFrame& pass, const stage::SceneFrame& scene,
             std::function<GLuint(scene::Index)> texture_name);

    /// Returns the number of draw calls.
    int draw(const Step& step);

private:
    void use(const Run& run, const Program& program);
    void bind_textures(const Run& run, scene::Index set, glsl::UnitMask units);
    void draw_singles(const Run& run, const Singles& singles);
    void draw_batch(const Run& run, const Batch& batch);

    const stage::Frame& frame_;
    const stage::SceneFrame& scene_;
    Feeds feeds_;
    std::function<GLuint(scene::Index)> texture_name_;
    scene::TextureSet bound_ = scene::texture_set(scene::none);
    std::size_t active_unit_ = glsl::texture_units;
    std::vector<const Program*> prepared_;
    std::vector<glm::vec4> data_;
};

}  // namespace limn::gpu
