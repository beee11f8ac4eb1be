#pragma once

#include <tiny_gltf.h>

#include <filesystem>
#include <glm/vec4.hpp>
#include <optional>
#include <span>

#include "core/loader.hpp"
#include "core/result.hpp"

/// The bytes of a glTF file. tinygltf parses them, but leaves ranges and references unchecked.
namespace limn::scene::gltf {

/// Pictures are left undecoded. Nothing after a report.
[[nodiscard]] std::optional<tinygltf::Model> parse(const std::filesystem::path& file, Span named_at, Loader& loader);

template <class T>
[[nodiscard]] const T* element(const std::vector<T>& list, int index) {
    return index >= 0 && index < std::ssize(list) ? &list[static_cast<std::size_t>(index)] : nullptr;
}

[[nodiscard]] Result<std::span<const unsigned char>> view_bytes(const tinygltf::Model& file, int view);

/// The elements of an accessor, filled out with 0 0 0 1.
[[nodiscard]] Result<std::vector<glm::dvec4>> read_accessor(const tinygltf::Model& file, int index);

}  // namespace limn::scene::gltf
