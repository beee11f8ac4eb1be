#pragma once

#include <functional>
#include <limits>

#include "gpu/plan.hpp"
#include "gpu/uniforms.hpp"

namespace limn::gpu {

/// What a pass's `texture` line stands for just now.
struct BoundTexture {
    std::string_view name;
    GLenum target = GL_TEXTURE_2D;
    GLuint texture = 0;
    GLuint sampler = 0;
};

/// Issues the draw calls of one pass into the bound framebuffer, changing only the state that differs between them.
class Executor {
public:
    /// `texture_name` may change the binding of the active unit.
    /// With `hand_over`, work goes to the driver in parts, so that a software one rasterises while it sets up the rest.
    Executor(const stage::Frame& frame, const stage::PassFrame& pass, const stage::SceneFrame& scene,
             std::function<GLuint(scene::Index)> texture_name, std::span<const BoundTexture> named, bool hand_over);

    /// Returns the number of draw calls.
    int draw(const Step& step);

    /// Call after anything else has bound textures or set uniforms.
    void forget_state();

    /// Before anything is drawn: sees the scene through another projection than that of the pass.
    void project(const glm::mat4& projection) { feeds_.project(projection); }

    void use(const Run& run, const Program& program);
    void bind_textures(const Run& run, scene::Index set, glsl::UnitMask units);
    /// For the run's single program.
    void set_entity(const Run& run, const scene::Draw& draw) const;
    /// For a batched program: each draw takes the next slot.
    void set_entities(const Run& run, const Program& program, std::span<const scene::Draw> draws);

    /// Call after each draw: hands the work over when there is enough of it.
    void count_work(std::size_t primitives);

private:
    [[nodiscard]] const scene::UniformValue& pass_value(const Run& run, std::size_t uniform) const;
    [[nodiscard]] glm::vec4 entity_value(const Run& run, std::size_t uniform, const scene::Draw& draw) const;
    void bind_named(const Material& material);
    void draw_part(const Geometry& geometry, std::size_t first, std::size_t count);
    void draw_whole(const Run& run, const Geometry& geometry);
    void draw_singles(const Run& run, const Singles& singles);
    void draw_batch(const Run& run, const Batch& batch);

    const stage::Frame& frame_;
    const stage::SceneFrame& scene_;
    const scene::PassDesc& pass_;
    Feeds feeds_;
    std::function<GLuint(scene::Index)> texture_name_;
    std::span<const BoundTexture> named_;
    const Material* named_for_ = nullptr;
    bool hand_over_;
    std::size_t work_ = 0;  ///< In primitives, since the last hand-over.
    scene::TextureSet bound_ = scene::texture_set(scene::none);
    std::size_t active_unit_ = std::numeric_limits<std::size_t>::max();
    std::vector<const Program*> prepared_;
    std::vector<glm::vec4> data_;
};

}  // namespace limn::gpu
