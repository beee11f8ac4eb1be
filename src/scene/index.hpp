#pragma once

#include <cstdint>

namespace limn::scene {

/// A position in one of the project's lists.
using Index = std::uint32_t;
constexpr Index none = 0xFFFFFFFF;
constexpr Index inherited = 0xFFFFFFFE;

}  // namespace limn::scene
