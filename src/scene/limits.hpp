#pragma once

#include <cstddef>

namespace limn::scene::limits {

constexpr std::size_t layout_columns = 64;
constexpr std::size_t grid_vertices = 4096 * 4096;
constexpr std::size_t mesh_values = 256'000'000;    ///< Numbers and indices in all the meshes of a project.
constexpr std::size_t model_elements = 16'000'000;  ///< Corners in a glTF model.
constexpr std::size_t model_parts = 1024;
constexpr int model_nesting = 128;
constexpr std::size_t face_corners = 1024;
constexpr std::size_t framebuffer_pixels = std::size_t{1} << 30U;  ///< In all the framebuffers of a project.

}  // namespace limn::scene::limits
