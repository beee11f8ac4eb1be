#pragma once

#include <glm/vec4.hpp>
#include <span>
#include <string>
#include <vector>

#include "scene/shader.hpp"

namespace limn::gpu {

/// An input of a vertex shader, and what feeds it.
struct VertexInput {
    enum class Meaning { nothing, position, normal, color, coordinates, columns };

    std::string name;
    Meaning meaning = Meaning::nothing;
    scene::Columns columns;  ///< For `coordinates`, the offset is the unit.
    glm::vec4 absent{0, 0, 0, 1};
    bool flat = false;  ///< It may reach the fragment stage uninterpolated.

    [[nodiscard]] scene::Columns columns_in(const scene::Layout& layout) const;
};

/// An input that a linked program reads.
struct LinkedInput {
    std::string name;
    int location = 0;
};

/// What feeds each of the inputs of the program made of `units`: its `attribute` line; or in a shader with none, what
/// it stands for as a built-in, the location written for it, or else its name.
[[nodiscard]] std::vector<VertexInput> inputs_of(std::vector<LinkedInput> linked, std::span<const glsl::Unit> units,
                                                 std::span<const scene::AttributeDesc> attributes);

/// `list_indices`; but for flat inputs both halves of a quad end on its last vertex, whose values OpenGL gives it.
[[nodiscard]] std::vector<std::uint32_t> list_indices_for(const scene::Mesh& mesh, std::span<const VertexInput> inputs);

}  // namespace limn::gpu
