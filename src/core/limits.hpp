#pragma once

#include <cstddef>

/// Input past these sizes is refused with a located error. docs/limits.md lists them for users.
namespace limn::limits {

constexpr std::size_t file_bytes = std::size_t{1} << 30;
constexpr int image_side = 16'384;
constexpr std::size_t diagnostics = 1'000;

}  // namespace limn::limits
