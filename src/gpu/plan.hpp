#pragma once

#include <list>
#include <map>
#include <span>
#include <variant>
#include <vector>

#include "gpu/context.hpp"
#include "gpu/materials.hpp"
#include "gpu/meshes.hpp"
#include "gpu/textures.hpp"
#include "stage/frame.hpp"

namespace limn::gpu {

/// A batch needs a second program, which fewer draws than this do not repay.
constexpr std::size_t fewest_batched = 8;

/// Consecutive draws of one material.
struct Run {
    Material* material = nullptr;
    scene::Index shader = scene::none;
    std::span<const scene::Draw> draws;
    glsl::UnitMask units;                ///< Those that it samples.
    scene::Index unbound = scene::none;  ///< The texture that stands for none.
    bool opaque = false;                 ///< Blending would change nothing.
};

/// A draw call for each entity.
struct Singles {
    std::vector<const Geometry*> geometry;  ///< By draw.
};

/// The vertices of many entities, merged in order.
struct Batch {
    /// One draw call.
    struct Chunk {
        std::size_t draw_count = 0;
        std::size_t index_count = 0;
        scene::Index textures = 0;  ///< The set of its first draw.
        std::vector<GLuint> pools;  ///< For the units from `glsl::texture_units` up; 0 where unused.
    };

    const Program* program = nullptr;
    glsl::UnitMask plain_units;  ///< Those not read through pools.
    GlBuffer vertices;
    GlBuffer indices;
    Geometry geometry;
    std::vector<Chunk> chunks;
};

/// A run of figures. Without a material, the canvas painter draws it.
struct Sheets {
    scene::Index run = 0;
};

struct Step {
    Run run;
    std::variant<Singles, Batch, Sheets> how;
};

/// How a scene is drawn. It holds until the scene's draws, meshes, shaders or textures change.
struct Plan {
    std::vector<Step> steps;
    std::list<Geometry> geometry;
};

struct Planning {
    const Capabilities& capabilities;
    Materials& materials;
    Textures& textures;
    Meshes& meshes;
    const stage::Frame& frame;
    const stage::SceneFrame& scene;
    const stage::PassFrame& pass;  ///< Only speed depends on it.
    bool batch = true;
    bool premultiplied = false;  ///< Then untinted entities can join tinted ones.
    std::size_t merged_floats = 0;
    std::map<std::pair<const void*, std::uint32_t>, bool> solid;  ///< By image, or by mesh and column.
};

[[nodiscard]] Plan make_plan(Planning& planning);

/// The value of one of a run's uniforms: the frame's for those the resource lists.
[[nodiscard]] inline const scene::UniformValue& value_of(const stage::Frame& frame, const Run& run,
                                                         std::size_t uniform) {
    const bool listed = run.shader != scene::none && uniform < frame.uniforms[run.shader].size();
    return listed ? frame.uniforms[run.shader][uniform] : run.material->uniforms()[uniform].value;
}

/// The unit that a sampler reads, if it is one of the scene's.
[[nodiscard]] std::optional<std::size_t> unit_of(const stage::Frame& frame, const Run& run,
                                                 const Material::Sampler& sampler);

/// Whether every fragment of a run of meshes has an alpha of 1, tints aside.
[[nodiscard]] bool is_opaque(Planning& planning, const Run& run);

/// Nothing when the run cannot be batched, or would gain nothing. Its meshes are of one list primitive.
[[nodiscard]] std::optional<Batch> make_batch(Planning& planning, const Run& run);

}  // namespace limn::gpu
