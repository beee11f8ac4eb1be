#include "gpu/execute.hpp"

#include <algorithm>
#include <bit>
#include <glm/gtc/type_ptr.hpp>

namespace limn::gpu {

namespace {

constexpr std::size_t primitives_at_once = 10'000;
/// llvmpipe lists the programs and textures of the work that it holds, and searches the list at each change of one.
constexpr std::size_t change_in_primitives = 50;

}  // namespace

Executor::Executor(const stage::Frame& frame, const stage::PassFrame& pass, const stage::SceneFrame& scene,
                   std::function<GLuint(scene::Index)> texture_name, std::span<const BoundTexture> named,
                   bool hand_over)
    : frame_{frame},
      scene_{scene},
      pass_{*pass.desc},
      feeds_{frame.input, pass, scene},
      texture_name_{std::move(texture_name)},
      named_{named},
      hand_over_{hand_over} {}

const scene::UniformValue& Executor::pass_value(const Run& run, std::size_t uniform) const {
    for (const scene::PassValue& set : pass_.values)
        if (set.shader == run.shader && set.uniform == uniform) return set.value;
    return value_of(frame_, run, uniform);
}

glm::vec4 Executor::entity_value(const Run& run, std::size_t uniform, const scene::Draw& draw) const {
    for (const scene::EntityValue& set : std::span{scene_.draws.values}.subspan(draw.first_value, draw.value_count))
        if (set.uniform == uniform) return set.value;
    return glm::make_vec4(pass_value(run, uniform).data());
}

void Executor::forget_state() {
    bound_ = scene::texture_set(scene::none);
    active_unit_ = std::numeric_limits<std::size_t>::max();
    prepared_.clear();
    named_for_ = nullptr;
}

void Executor::set_entity(const Run& run, const scene::Draw& draw) const {
    for (const auto& [location, uniform] : run.material->single().per_entity) {
        const scene::UniformDesc& desc = run.material->uniforms()[uniform];
        if (desc.set_by_entities) {
            const glm::vec4 own = entity_value(run, uniform, draw);
            feeds_.upload(location, desc, {own.x, own.y, own.z, own.w}, draw);
        } else {
            feeds_.upload(location, desc, desc.value, draw);
        }
    }
}

void Executor::set_entities(const Run& run, const Program& program, std::span<const scene::Draw> draws) {
    const auto& per_entity = run.material->single().per_entity;
    data_.clear();
    for (const scene::Draw& draw : draws) {
        for (const auto& binding : per_entity) {
            const auto& uniform = run.material->uniforms()[binding.uniform];
            if (uniform.set_by_entities) {
                data_.push_back(entity_value(run, binding.uniform, draw));
                continue;
            }
            const auto matrix = feeds_.matrix(uniform, draw);
            for (int column = 0; column < vectors_in(uniform.type); ++column) data_.push_back(matrix[column]);
        }
    }
    if (!data_.empty()) glUniform4fv(program.data_location, static_cast<GLsizei>(data_.size()), &data_[0].x);
}

void Executor::draw_part(const Geometry& geometry, std::size_t first, std::size_t count) {
    if (geometry.mode == GL_PATCHES) glPatchParameteri(GL_PATCH_VERTICES, geometry.patch_size);
    if (geometry.indexed)
        glDrawElements(geometry.mode, static_cast<GLsizei>(count), GL_UNSIGNED_INT,
                       reinterpret_cast<const void*>(first * sizeof(std::uint32_t)));
    else
        glDrawArrays(geometry.mode, static_cast<GLint>(first), static_cast<GLsizei>(count));
    count_work(geometry.mode == GL_TRIANGLES ? count / 3 : count);
}

void Executor::count_work(std::size_t primitives) {
    work_ += primitives;
    if (!hand_over_ || work_ < primitives_at_once) return;
    glFlush();
    work_ = 0;
}

void Executor::draw_whole(const Run& run, const Geometry& geometry) {
    const auto count = static_cast<std::size_t>(geometry.count);
    const bool is_strip = geometry.mode == GL_TRIANGLE_STRIP;
    if (!hand_over_ || run.material->sees_vertex_order() || (!is_strip && geometry.mode != GL_TRIANGLES))
        return draw_part(geometry, 0, count);
    const std::size_t stride = primitives_at_once * (is_strip ? 1 : 3);
    for (std::size_t first = 0; first < count; first += stride)
        draw_part(geometry, first, std::min(count - first, stride + (is_strip ? 2 : 0)));
}

int Executor::draw(const Step& step) {
    if (const auto* batch = std::get_if<Batch>(&step.how)) {
        draw_batch(step.run, *batch);
        return static_cast<int>(batch->chunks.size());
    }
    draw_singles(step.run, std::get<Singles>(step.how));
    return static_cast<int>(step.run.draws.size());
}

void Executor::bind_named(const Material& material) {
    if (std::exchange(named_for_, &material) == &material) return;
    for (GLuint unit = first_named_unit; const std::string& name : material.named_samplers()) {
        glActiveTexture(GL_TEXTURE0 + unit);
        active_unit_ = unit;
        const auto* bound = find_named(named_, name);
        for (const GLenum target : {GL_TEXTURE_2D, GL_TEXTURE_CUBE_MAP, GL_TEXTURE_3D})
            glBindTexture(target, bound && bound->target == target ? bound->texture : 0);
        glBindSampler(unit++, bound ? bound->sampler : 0);
    }
}

void Executor::use(const Run& run, const Program& program) {
    glUseProgram(program.gl.name());
    work_ += change_in_primitives;
    bind_named(*run.material);
    for (std::size_t i = 0; i < program.input_locations.size(); ++i) {
        const VertexInput& input = run.material->inputs()[i];
        // The position always has data, and some drivers take a value for it as a call of glVertex.
        if (const GLint location = program.input_locations[i];
            location >= 0 && input.meaning != VertexInput::Meaning::position)
            glVertexAttrib4fv(static_cast<GLuint>(location), &input.absent.x);
    }

    const auto place = std::ranges::lower_bound(prepared_, &program);
    if (place != prepared_.end() && *place == &program) return;
    prepared_.insert(place, &program);
    for (const auto& [location, uniform] : program.per_pass)
        feeds_.upload(location, run.material->uniforms()[uniform], pass_value(run, uniform), {});
}

void Executor::bind_textures(const Run& run, scene::Index set, glsl::UnitMask units) {
    for (auto rest = units.to_ulong(); rest != 0; rest &= rest - 1) {
        const auto unit = static_cast<std::size_t>(std::countr_zero(rest));
        const scene::Index wanted = scene_.draws.texture_sets[set][unit];
        const scene::Index texture = wanted == scene::none ? run.unbound : wanted;
        if (std::exchange(bound_[unit], texture) == texture) continue;
        if (std::exchange(active_unit_, unit) != unit) glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
        glBindTexture(GL_TEXTURE_2D, texture_name_(texture));
        work_ += change_in_primitives;
    }
}

void Executor::draw_singles(const Run& run, const Singles& singles) {
    const Program& program = run.material->single();
    use(run, program);
    const Geometry* bound = nullptr;
    for (std::size_t i = 0; i < run.draws.size(); ++i) {
        const scene::Draw& draw = run.draws[i];
        const Geometry& geometry = *singles.geometry[i];
        bind_textures(run, draw.textures, run.units);
        set_entity(run, draw);
        if (std::exchange(bound, &geometry) != &geometry) glBindVertexArray(geometry.layout.name());
        draw_whole(run, geometry);
    }
}

void Executor::draw_batch(const Run& run, const Batch& batch) {
    use(run, *batch.program);
    glBindVertexArray(batch.geometry.layout.name());
    const std::vector<GLuint>* bound_pools = nullptr;
    auto draws = run.draws;
    std::size_t first_index = 0;
    for (const auto& chunk : batch.chunks) {
        bind_textures(run, chunk.textures, batch.plain_units);
        for (std::size_t i = 0; i < chunk.pools.size(); ++i) {
            if (bound_pools && (*bound_pools)[i] == chunk.pools[i]) continue;
            active_unit_ = glsl::texture_units + i;
            glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(active_unit_));
            glBindTexture(GL_TEXTURE_2D_ARRAY, chunk.pools[i]);
            work_ += change_in_primitives;
        }
        bound_pools = &chunk.pools;

        set_entities(run, *batch.program, draws.first(chunk.draw_count));
        draw_part(batch.geometry, first_index, chunk.index_count);
        draws = draws.subspan(chunk.draw_count);
        first_index += chunk.index_count;
    }
}

}  // namespace limn::gpu
