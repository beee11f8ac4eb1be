#pragma once

#include <cstdint>
#include <vector>

#include "limn/input.hpp"
#include "scene/draws.hpp"

namespace limn::stage {

struct SceneFrame {
    scene::Draws draws;
    std::vector<glm::mat4> own;    ///< By entity.
    std::vector<glm::mat4> model;  ///< The product of `own` from the root down.
};

struct PassFrame {
    Size size;  ///< Of its target.
    glm::mat4 projection{1};
    glm::mat4 view{1};
    glm::vec3 view_size{2};
    int density = 1;  ///< Its target has so many times `size` samples each way.
};

/// All that differs from the project at one moment, in the order of the project's lists.
struct Frame {
    Input input;
    std::vector<SceneFrame> scenes;
    std::vector<PassFrame> passes;
    std::vector<Shared<scene::Mesh>> meshes;
    std::vector<std::vector<scene::UniformValue>> uniforms;  ///< By shader.
    std::uint64_t revision = 0;                              ///< Rises when the draws or the meshes change.
};

}  // namespace limn::stage
