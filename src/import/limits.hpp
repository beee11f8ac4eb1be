#pragma once

#include <cstddef>

namespace limn::import::limits {

constexpr std::size_t passes = 64;
constexpr std::size_t inputs = 1024;

}  // namespace limn::import::limits
