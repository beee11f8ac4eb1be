#pragma once

#include <glm/vec4.hpp>
#include <optional>
#include <string>

#include "scene/mesh.hpp"

namespace limn::gpu {

/// An input of a vertex shader, and what feeds it.
struct VertexInput {
    enum class Meaning { nothing, position, normal, color, coordinates, columns };

    std::string name;
    Meaning meaning = Meaning::nothing;
    scene::Columns columns;  ///< For `coordinates`, the offset is the unit.
    glm::vec4 absent{0, 0, 0, 1};

    [[nodiscard]] scene::Columns columns_in(const scene::Layout& layout) const;
};

/// The input that stands for a legacy built-in of that name. Unless they are `automatic`, only the position is fed.
[[nodiscard]] std::optional<VertexInput> built_in_input(const std::string& name, bool automatic);
/// What a location means when the scene names no attribute: the position, the colour, then each unit's coordinates.
[[nodiscard]] VertexInput input_at(const std::string& name, int location);

}  // namespace limn::gpu
