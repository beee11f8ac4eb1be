#pragma once

#include <cstddef>

namespace limn::glsl::limits {

constexpr std::size_t include_depth = 64;
/// Of one stage, with all that it includes.
constexpr std::size_t source_bytes = std::size_t{16} << 20;
/// Of macro calls within arguments, and of brackets in an #if.
constexpr int nesting = 256;
/// That the macros of one stage may produce.
constexpr std::size_t expanded_bytes = std::size_t{8} << 20;
/// Of the statements that zero the variables of one stage.
constexpr std::size_t zeroing_bytes = std::size_t{8} << 20;

}  // namespace limn::glsl::limits
