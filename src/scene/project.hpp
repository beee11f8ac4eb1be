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
#include "scene/texture.hpp"
#include "tml/edit.hpp"

/// What every reader yields. It needs no GPU, holds all it stands for, and compares by value.
namespace limn::scene {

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

/// An entity's own value for a uniform of its shader.
struct EntityValue {
    Index entity = 0;
    Index uniform = 0;
    glm::vec4 value{0};

    bool operator==(const EntityValue&) const = default;
};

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

/// What few entities have is listed beside them, in the order of the entities.
struct SceneDesc {
    std::string id;
    std::vector<EntityDesc> entities;  ///< Depth first: the order of drawing.
    std::vector<EntityLabel> labels;
    std::vector<LogicDesc> logics;
    std::vector<FigureDesc> figures;
    std::vector<TintDesc> tints;
    std::vector<EntityValue> values;
    Draws draws;  ///< Follows from the rest: whoever changes that calls `draws_of` again.

    bool operator==(const SceneDesc&) const = default;
};

enum class Fit : std::uint8_t { stretch, width, height, shrink, crop };

struct ProjectionDesc {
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

enum class PassWork : std::uint8_t { scene, screen, vertices, dispatch };
enum class PassBlend : std::uint8_t { none, alpha, premultiplied, add, multiply };
enum class Cull : std::uint8_t { none, back, front };

/// What the samplers of one name read during a pass.
struct TextureBinding {
    std::string name;
    Index texture = none;
    Sampling sampling;

    bool operator==(const TextureBinding&) const = default;
};

/// A framebuffer or a buffer on a binding point.
struct Slot {
    int binding = 0;
    Index resource = none;

    bool operator==(const Slot&) const = default;
};

/// A uniform's value during a pass.
struct PassValue {
    Index shader = 0;
    Index uniform = 0;
    UniformValue value{};

    bool operator==(const PassValue&) const = default;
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

    PassWork work = PassWork::scene;     ///< For any other, the reader has made up the scene.
    Index shader = none;                 ///< Of such a pass.
    std::array<int, 3> groups{1, 1, 1};  ///< Of a dispatch, unless it has a framebuffer to cover.
    PassBlend blend = PassBlend::alpha;
    Cull cull = Cull::none;
    bool overwrites = false;  ///< It is sure to replace every pixel.
    int repeat = 1;
    std::vector<TextureBinding> textures;
    std::vector<PassValue> values;
    std::vector<Slot> images;
    std::vector<Slot> buffers;

    [[nodiscard]] bool draws_to_window() const { return framebuffer == none && work != PassWork::dispatch; }
    bool operator==(const PassDesc&) const = default;
};

struct Project {
    glsl::Api api = glsl::Api::legacy;
    std::optional<Size> natural_size;
    int density = 1;  ///< Samples along each side of a pixel of the window.
    std::vector<TextureDesc> textures;
    std::vector<FramebufferDesc> framebuffers;
    std::vector<BufferDesc> buffers;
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
    /// Primitives are named as in GLSL, and are empty where the source does not plainly say.
    struct Geometry {
        Span named_at;
        std::string_view takes;
        std::optional<std::string_view> tessellated;  ///< What it is given, if that is not the mesh.
    };
    struct Shader {
        Span id;
        std::vector<Span> attributes;
        glsl::UnitMask sampled_units;
        std::vector<std::string> samplers;  ///< Those that it is sure to read.
        Geometry geometry;
    };

    std::vector<Shader> shaders;
    std::vector<Span> pass_targets;
    std::vector<std::vector<Span>> logics;  ///< By scene.
    std::vector<tml::Knob> knobs;
};

}  // namespace limn::scene
