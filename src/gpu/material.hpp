#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/report.hpp"
#include "glsl/batching.hpp"
#include "glsl/output.hpp"
#include "gpu/context.hpp"
#include "gpu/handle.hpp"
#include "gpu/vertex_input.hpp"
#include "scene/project.hpp"

namespace limn::gpu {

/// Entities' textures come first, then pools, then these, which OpenGL 3.3 is sure to have.
constexpr int first_spare_unit = 30;  ///< Two empty ones: samplers of different types may not share a unit.
constexpr int first_named_unit = 32;

/// One linked form of a material.
struct Program {
    struct Binding {
        GLint location = -1;
        std::size_t uniform = 0;  ///< In `Material::uniforms`.
    };

    GlProgram gl;
    std::vector<Binding> per_pass;
    std::vector<Binding> per_entity;
    std::vector<GLint> input_locations;  ///< By `Material::inputs`; -1 where unused.
    GLint data_location = -1;            ///< Of the values of a batch's entities.
};

/// What the draws of a run need of a shader beyond what its files say.
struct Form {
    glsl::UnitMask textured;  ///< The units that a fixed-function fragment stage reads.
    bool tinted = false;

    [[nodiscard]] unsigned long key() const { return textured.to_ulong() * 2 + (tinted ? 1 : 0); }
};

/// A shader resource, compiled: the program for single draws, and on demand those for batches.
class Material {
public:
    struct Sampler {
        std::string name;
        std::optional<std::size_t> uniform;  ///< The line that sets it.
        int initial_unit = 0;
        bool poolable = false;
    };

    /// Null after a report.
    static std::shared_ptr<Material> build(const scene::ShaderDesc& shader, glsl::Api api, Form form, Span place,
                                           Report& report);
    /// Whether `shader` differs from the one this was built from in the values of its uniforms at most.
    [[nodiscard]] bool serves(const scene::ShaderDesc& shader, glsl::Api api) const;

    [[nodiscard]] const Program& single() const { return single_; }
    /// Room for the values of as many entities as the driver takes at once, and no pooled sampler.
    [[nodiscard]] glsl::BatchLayout batch_layout(const Capabilities& capabilities) const;
    /// Null when this shader cannot be batched so. Its pooled samplers read the units from `glsl::texture_units` up.
    [[nodiscard]] const Program* batched(const glsl::BatchLayout& layout);

    /// The resource's uniforms, then those that stand for built-ins.
    [[nodiscard]] std::span<const scene::UniformDesc> uniforms() const { return uniforms_; }
    [[nodiscard]] std::span<const VertexInput> inputs() const { return inputs_; }
    [[nodiscard]] std::span<const Sampler> samplers() const { return samplers_; }
    /// Those that passes bind. They read the units from `first_named_unit` up.
    [[nodiscard]] std::span<const std::string> named_samplers() const { return shader_.named_samplers; }
    /// Nothing without tessellation; 0 where a patch is a primitive of the mesh.
    [[nodiscard]] std::optional<int> patch_size() const;
    [[nodiscard]] bool sees_vertex_order() const { return sees_vertex_order_; }
    [[nodiscard]] bool tinted() const { return tinted_; }
    /// Before any tint.
    [[nodiscard]] const std::optional<glsl::Opacity>& opacity() const { return opacity_; }

private:
    void find_uniforms(GLuint program);
    void find_samplers(GLuint program);
    void find_inputs(GLuint program);
    [[nodiscard]] Program bind(GlProgram program) const;

    scene::ShaderDesc shader_;
    glsl::Api api_ = glsl::Api::legacy;
    std::vector<glsl::Unit> adapted_;
    std::vector<scene::UniformDesc> uniforms_;
    std::vector<bool> settable_;  ///< By uniform: active, and of a type that GL will take.
    std::vector<VertexInput> inputs_;
    std::vector<Sampler> samplers_;
    std::vector<std::pair<std::string, int>> fixed_units_;  ///< Of samplers that read no texture of an entity.
    bool sees_vertex_order_ = false;
    bool tinted_ = false;
    std::optional<glsl::Opacity> opacity_;
    Program single_;
    std::deque<std::pair<glsl::BatchLayout, std::optional<Program>>> batched_;
};

}  // namespace limn::gpu
