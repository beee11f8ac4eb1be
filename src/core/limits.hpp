#pragma once

#include <cstddef>
#include <cstdint>

/// Input past these sizes is refused with a located error. docs/limits.md lists them for users.
namespace limn::limits {

constexpr std::size_t file_bytes = std::size_t{1} << 30;
constexpr int image_side = 16'384;
constexpr std::size_t diagnostics = 1'000;
constexpr std::int64_t last_frame = 1'000'000'000;
constexpr double lowest_fps = 0.001;
constexpr double highest_fps = 100'000;
constexpr int supersample = 16;
constexpr std::int64_t date_seconds = 250'000'000'000;  ///< Either side of 1970.

}  // namespace limn::limits
