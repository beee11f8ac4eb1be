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
constexpr std::size_t framebuffer_bytes = std::size_t{4} << 30U;  ///< In all the framebuffers of a project.
constexpr std::size_t buffer_bytes = std::size_t{128} << 20U;
constexpr std::size_t all_buffer_bytes = std::size_t{1} << 30U;
constexpr std::size_t texel_bytes = std::size_t{2} << 30U;  ///< In all the textures that are not plain pictures.
constexpr int volume_side = 2048;
constexpr std::size_t named_samplers = 16;
constexpr int color_targets = 8;
constexpr int bindings = 8;  ///< Of images, and of buffers.
constexpr int samples = 32;
constexpr int drawn_vertices = 100'000'000;
constexpr int work_groups = 65'535;
constexpr int repeats = 1'000;
constexpr int patch_vertices = 32;
constexpr int entity_integer = 1 << 24;  ///< A batch holds it as a float.
constexpr std::size_t expression_length = 1'000;

}  // namespace limn::scene::limits
