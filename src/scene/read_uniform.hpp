#pragma once

#include <optional>

#include "scene/reading.hpp"

namespace limn::scene {

constexpr Keyword<UniformType> uniform_types[] = {
    {"int", UniformType::integer},       {"float", UniformType::real}, {"vec2", UniformType::vec2},
    {"vec3", UniformType::vec3},         {"vec4", UniformType::vec4},  {"sampler2D", UniformType::sampler},
    {"sampler2d", UniformType::sampler}, {"mat4", UniformType::mat4},  {"mat4x4", UniformType::mat4},
};

/// Reads `uniform TYPE NAME = VALUE`.
[[nodiscard]] std::optional<UniformDesc> read_uniform(Reading& reading, Entry entry);

}  // namespace limn::scene
