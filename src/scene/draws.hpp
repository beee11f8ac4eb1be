#pragma once

#include <vector>

#include "scene/project.hpp"

namespace limn::scene {

/// The mesh of one entity, or a run of figures, with what is inherited.
struct Draw {
    Index entity = 0;
    Index mesh = none;
    Index shader = none;
    Index textures = 0;  ///< In `Draws::texture_sets`.
    Index tint = none;
    Index figures = none;   ///< In `Draws::figure_runs`; then there is no mesh.
    Index first_value = 0;  ///< In `Draws::values`.
    Index value_count = 0;

    bool operator==(const Draw&) const = default;
};

/// Figures with no mesh drawn between them, and one shader.
struct FigureRun {
    Index shader = none;
    std::vector<Index> figures;

    bool operator==(const FigureRun&) const = default;
};

struct Draws {
    std::vector<Draw> list;                ///< In order, without inactive entities.
    std::vector<TextureSet> texture_sets;  ///< Each is listed once.
    std::vector<FigureRun> figure_runs;
    std::vector<EntityValue> values;

    bool operator==(const Draws&) const = default;
};

[[nodiscard]] Draws draws_of(const SceneDesc& scene);

/// The units of a set that hold the picture of a framebuffer.
[[nodiscard]] glsl::UnitMask units_holding(const Project& project, const TextureSet& set, Index framebuffer);

/// Whether the `texture` lines of a pass name its own framebuffer.
[[nodiscard]] bool binds_own_target(const Project& project, const PassDesc& pass);

/// Whether a frame can show something that an earlier frame drew.
[[nodiscard]] bool has_feedback(const Project& project);

}  // namespace limn::scene
