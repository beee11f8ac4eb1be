#pragma once

#include <cstddef>

/// Input past these sizes is refused with a message. docs/atlases.md lists them for users.
namespace limn::atlas::limits {

constexpr int measure = 32'767;  ///< Any position, size, advance or amount in pixels, of either sign.
constexpr char32_t code_point = 0x10FFFF;

}  // namespace limn::atlas::limits
