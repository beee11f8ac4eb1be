#pragma once

#include <optional>

#include "scene/reading.hpp"

namespace limn::scene {

constexpr Keyword<UniformType> uniform_types[] = {
    {"int", UniformType::integer},       {"float", UniformType::real},  {"vec2", UniformType::vec2},
    {"vec3", UniformType::vec3},         {"vec4", UniformType::vec4},   {"sampler2D", UniformType::sampler},
    {"sampler2d", UniformType::sampler}, {"mat4", UniformType::mat4},   {"mat4x4", UniformType::mat4},
    {"bool", UniformType::boolean},      {"ivec2", UniformType::ivec2}, {"ivec3", UniformType::ivec3},
    {"ivec4", UniformType::ivec4},
};

/// Reads `uniform TYPE NAME = VALUE`.
[[nodiscard]] std::optional<UniformDesc> read_uniform(Reading& reading, Entry entry);

/// Reads `set NAME = VALUE` for each of `shaders` that has such a uniform.
[[nodiscard]] std::vector<PassValue> read_set_line(const Project& project, std::span<const Index> shaders, Entry entry);

}  // namespace limn::scene
