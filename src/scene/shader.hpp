#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/keyword.hpp"
#include "glsl/unit.hpp"
#include "scene/mesh.hpp"
#include "scene/paint.hpp"

namespace limn::scene {

enum class UniformType : std::uint8_t {
    integer,
    real,
    vec2,
    vec3,
    vec4,
    sampler,
    mat3,
    mat4,
    boolean,
    ivec2,
    ivec3,
    ivec4
};

[[nodiscard]] constexpr int vectors_in(UniformType type) {
    return type == UniformType::mat4 ? 4 : type == UniformType::mat3 ? 3 : 1;
}

[[nodiscard]] constexpr bool is_whole(UniformType type) {
    return type == UniformType::integer || type >= UniformType::ivec2;
}

/// Where a uniform's value comes from. `UniformDesc` tells the groups apart by their order.
enum class Feed : std::uint8_t {
    literal,
    // These change with time alone.
    time,
    relative_time,
    delta_time,
    frame,
    date,
    date_from_zero,
    mouse_drag,
    // These are the same for all the entities of a pass.
    mouse_buttons,
    frame_rate,
    frame_length,
    pass_matrix,
    pass_index,
    cube_face,
    texture_size,
    resolution,
    mouse_pixel,
    mouse_factor,
    viewport_position,
    viewport_size,
    view_size,
    view_ratio,
    density,
    projection,
    view,
    // These differ between entities.
    model,
    model_view,
    mvp,
    entity,
    tint,
};

constexpr Keyword<Feed> value_feeds[] = {
    {"time", Feed::time},
    {"relative-time", Feed::relative_time},
    {"delta-time", Feed::delta_time},
    {"mouse-pos-pixel", Feed::mouse_pixel},
    {"mouse-pos-factor", Feed::mouse_factor},
    {"viewport-pos-pixel", Feed::viewport_position},
    {"viewport-size-pixel", Feed::viewport_size},
    {"view-size", Feed::view_size},
    {"view-ratio", Feed::view_ratio},
    {"resolution", Feed::resolution},
    {"frame", Feed::frame},
    {"frame-rate", Feed::frame_rate},
    {"frame-length", Feed::frame_length},
    {"date", Feed::date},
    {"date-month-from-0", Feed::date_from_zero},
    {"mouse-buttons", Feed::mouse_buttons},
    {"mouse-drag", Feed::mouse_drag},
    {"texture-size", Feed::texture_size},
    {"cube-face", Feed::cube_face},
    {"pass-index", Feed::pass_index},
};

/// Each also exists with the prefix "inverse-".
constexpr Keyword<Feed> matrix_feeds[] = {
    {"projection-matrix", Feed::projection}, {"view-matrix", Feed::view}, {"model-matrix", Feed::model},
    {"model-view-matrix", Feed::model_view}, {"mvp-matrix", Feed::mvp},   {"entity-matrix", Feed::entity},
    {"pass-matrix", Feed::pass_matrix},
};

/// Doubles hold every int and every float exactly.
using UniformValue = std::array<double, 16>;

/// What a tool may offer for each component.
struct UniformRange {
    glm::vec4 lowest{0};
    glm::vec4 highest{1};

    bool operator==(const UniformRange&) const = default;
};

struct UniformDesc {
    std::string name;
    UniformType type = UniformType::real;
    Feed feed = Feed::literal;
    bool inverse = false;
    bool transpose = false;
    UniformValue value{};  ///< The literal, or the feed's arguments.
    Paint paint;           ///< If it names a channel, that stands in for the literal.
    std::string sampler;   ///< Whose texture `Feed::texture_size` measures.
    std::optional<UniformRange> range;
    std::string label;
    bool set_by_entities = false;

    [[nodiscard]] bool per_entity() const { return feed >= Feed::model || set_by_entities; }
    [[nodiscard]] bool follows_time() const { return feed >= Feed::time && feed <= Feed::mouse_drag; }
    bool operator==(const UniformDesc&) const = default;
};

struct AttributeDesc {
    std::string name;
    Columns columns;

    bool operator==(const AttributeDesc&) const = default;
};

struct ShaderDesc {
    std::string id;
    std::vector<glsl::Unit> units;
    std::vector<UniformDesc> uniforms;
    std::vector<AttributeDesc> attributes;    ///< With none, inputs are bound by their meaning or location.
    std::vector<std::string> named_samplers;  ///< Those that some pass gives a texture.
    int patch_size = 0;                       ///< With 0, a patch is a primitive of the mesh.

    bool operator==(const ShaderDesc&) const = default;
};

}  // namespace limn::scene
