#pragma once

#include <cstdint>
#include <vector>

#include "canvas/draw_list.hpp"
#include "limn/input.hpp"
#include "scene/draws.hpp"
#include "stage/area.hpp"

namespace limn::stage {

struct Shade {
    glm::vec4 color{1};
    bool additive = false;
};

struct Tint {
    Shade main;
    Shade detail;
    int layer = 0;
};

/// Figures that lie in one plane.
struct Sheet {
    canvas::DrawList list;
    scene::Index entity = scene::none;  ///< Whose coordinates it is in; none for pixels from the target's top left.
};

struct SceneFrame {
    const scene::Draws& draws;
    std::vector<glm::mat4> own;    ///< By entity.
    std::vector<glm::mat4> model;  ///< The product of `own` from the root down.
    std::vector<Tint> tints;
    bool tints_opaque = true;  ///< None of them lets a mesh show what is behind it.
};

struct PassFrame {
    Size size;  ///< Of its target, or its logical size.
    glm::mat4 projection{1};
    glm::mat4 view{1};
    glm::vec3 view_size{2};
    Area area;  ///< What it covers of its target.
    std::optional<glm::vec4> clear;
    glm::mat4 sheet_projection{1};
    std::vector<std::vector<Sheet>> sheets;  ///< By run of figures.
    int density = 1;                         ///< Its target has so many times `size` samples each way.
    const scene::PassDesc* desc = nullptr;
    int index = 0;
    int cube_face = 0;
    std::vector<glm::ivec3> texture_sizes;  ///< By `desc->textures`.
};

/// What Shadertoy remembers of the keys and the pointer.
struct Gestures {
    std::array<std::bitset<256>, 3> keys;  ///< Held, just pressed and toggled, by JavaScript's `keyCode`.
    glm::vec4 drag{0};
    bool dragging = false;
};

/// All that differs from the project at one moment, in the order of the project's lists.
struct Frame {
    Input input;
    double fps = 60;  ///< The rate that is aimed at.
    Gestures gestures;
    std::vector<SceneFrame> scenes;
    std::vector<PassFrame> passes;
    std::vector<Shared<scene::Mesh>> meshes;
    std::vector<std::vector<scene::UniformValue>> uniforms;  ///< By shader.
    std::uint64_t revision = 0;                              ///< Rises when the draws or the meshes change.
};

}  // namespace limn::stage
