#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "glsl/unit.hpp"

/// Rewrites a program so that one draw can hold many entities.
///
/// A uniform that differs between entities becomes a global, filled at the top of `main` from the array `limn_data`,
/// starting at the vector that the vertex input `limn_slot` names. A sampler whose texture differs becomes a few
/// array textures `limn_poolN_K`, and the vertex input `limn_pickN` holds the layer and K, for the Nth such sampler.
namespace limn::glsl {

struct EntityUniform {
    std::string name;
    int columns = 4;  ///< 4 for a mat4, 3 for a mat3, 1 for a vector or a scalar.

    bool operator==(const EntityUniform&) const = default;
};

struct PooledSampler {
    std::string name;
    int pools = 1;

    bool operator==(const PooledSampler&) const = default;
};

struct BatchLayout {
    std::vector<EntityUniform> uniforms;  ///< In the order of an entity's vectors.
    std::vector<PooledSampler> samplers;
    int vectors = 0;  ///< The length of `limn_data`.

    /// The vectors that each entity fills.
    [[nodiscard]] int stride() const;
    bool operator==(const BatchLayout&) const = default;
};

/// Whether a program could tell that its vertices were merged with others, shared or renumbered.
[[nodiscard]] bool sees_vertex_order(std::span<const Unit> adapted);

/// Whether a `sampler2D` is only ever read plainly, and only by the fragment stage.
[[nodiscard]] bool can_pool(std::span<const Unit> adapted, std::string_view sampler);

/// Nothing whenever it is unsure that the picture would stay the same. The result may also fail to compile; the
/// caller then draws each entity alone.
[[nodiscard]] std::optional<std::vector<Unit>> rewrite_for_batching(std::span<const Unit> adapted,
                                                                    const BatchLayout& layout);

}  // namespace limn::glsl
