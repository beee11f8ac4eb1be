#pragma once

#include <array>
#include <cstdint>
#include <glm/mat4x4.hpp>
#include <optional>
#include <string>
#include <vector>

#include "core/shared.hpp"
#include "core/source.hpp"
#include "limn/image.hpp"
#include "limn/logic_arguments.hpp"
#include "scene/figure.hpp"
#include "scene/mesh.hpp"
#include "scene/shader.hpp"

/// What every reader yields. It needs no GPU, holds all it stands for, and compares by value.
namespace limn::scene {

struct Sampling {
    bool mipmap = false;
    Filter min_filter = Filter::linear;
    Filter mag_filter = Filter::linear;

    bool operator==(const Sampling&) const = default;
};

/// An image, or the picture of a framebuffer.
struct TextureDesc {
    std::string id;
    Shared<Image> image;
    Sampling sampling;
    Index framebuffer = none;

    bool operator==(const TextureDesc&) const = default;
};

struct FramebufferDesc {
    std::string id;
    Size size;        ///< A side of 0 follows the window.
    int density = 1;  ///< Samples along each side of a pixel.

    [[nodiscard]] Size size_in(Size window) const {
        return {size.width > 0 ? size.width : window.width, size.height > 0 ? size.height : window.height};
    }
    bool operator==(const FramebufferDesc&) const = default;
};

struct MeshDesc {
    std::string id;
    Shared<Mesh> mesh;
    Index texture = none;  ///< For a part of a model: its picture, or else plain white.
    bool has_picture = false;
    Index parts = 1;  ///< A model is so many meshes, from this one on.

    bool operator==(const MeshDesc&) const = default;
};

/// The texture on each unit.
using TextureSet = std::array<Index, glsl::texture_units>;

[[nodiscard]] constexpr TextureSet texture_set(Index each) { return {each, each, each, each, each, each, each, each}; }

struct EntityDesc {
    Index parent = none;
    Index end = 0;  ///< The entity after its last descendant.
    bool active = true;
    glm::mat4 transform{1};
    TextureSet textures = texture_set(inherited);
    Index shader = inherited;
    Index mesh = none;
    Index tint = none;  ///< Already inherited.

    bool operator==(const EntityDesc&) const = default;
};

struct EntityLabel {
    Index entity = 0;
    std::string id;
    std::string name;

    bool operator==(const EntityLabel&) const = default;
};

struct LogicDesc {
    Index entity = 0;
    std::string name;
    LogicArguments arguments;

    bool operator==(const LogicDesc&) const = default;
};

/// What few entities have is listed beside them, in the order of the entities.
struct SceneDesc {
    std::string id;
    std::vector<EntityDesc> entities;  ///< Depth first: the order of drawing.
    std::vector<EntityLabel> labels;
    std::vector<LogicDesc> logics;
    std::vector<FigureDesc> figures;
    std::vector<TintDesc> tints;

    bool operator==(const SceneDesc&) const = default;
};

enum class Fit : std::uint8_t { stretch, width, height, shrink, crop };

struct ProjectionDesc {
    /// Given several keys, the last kind here wins.
    enum class Kind : std::uint8_t { identity, pixels, centred_pixels, top_left_pixels, ortho, perspective, frustum };

    Kind kind = Kind::identity;
    /// Left, right, bottom, top, near, far; or fovy in radians, aspect (0 follows the target), near, far.
    std::array<float, 6> values{};
    Fit fit = Fit::stretch;

    bool operator==(const ProjectionDesc&) const = default;
};

struct CameraDesc {
    float speed = 1;
    float orbit_distance = 0;
    bool mouse = false;  ///< The mouse turns it about `centre`, and the keys do nothing.
    glm::vec3 centre{0};
    glm::vec3 up{0, 1, 0};

    bool operator==(const CameraDesc&) const = default;
};

struct PassDesc {
    Index framebuffer = none;    ///< None is the window.
    std::optional<Paint> clear;  ///< Without it the pass draws over what is there.
    ProjectionDesc projection;
    glm::mat4 view{1};
    std::optional<CameraDesc> camera;
    Index scene = none;
    bool depth_test = false;
    std::optional<Size> logical_size;  ///< Drawn at this size, then scaled by a whole number.

    bool operator==(const PassDesc&) const = default;
};

struct Project {
    glsl::Api api = glsl::Api::legacy;
    std::optional<Size> natural_size;
    int density = 1;  ///< Samples along each side of a pixel of the window.
    std::vector<TextureDesc> textures;
    std::vector<FramebufferDesc> framebuffers;
    std::vector<ShaderDesc> shaders;
    std::vector<MeshDesc> meshes;
    std::vector<ColorsDesc> colors;
    std::vector<AtlasDesc> atlases;
    std::vector<WorldDesc> worlds;
    std::vector<SceneDesc> scenes;
    std::vector<PassDesc> passes;

    bool operator==(const Project&) const = default;
};

/// Where a project's parts were written, for problems found after reading. Kept apart, so that moving a line changes
/// no description.
struct Places {
    struct Shader {
        Span id;
        std::vector<Span> attributes;
        glsl::UnitMask sampled_units;
    };

    std::vector<Shader> shaders;
    std::vector<Span> pass_targets;
    std::vector<std::vector<Span>> logics;  ///< By scene.
};

}  // namespace limn::scene
