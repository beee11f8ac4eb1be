#pragma once

#include <optional>
#include <string_view>

#include "glsl/editor.hpp"

namespace limn::glsl {

/// A scalar, a vector or a matrix.
[[nodiscard]] bool is_basic(std::string_view type);

/// Zeroes what WebGL does: variables with no initial value, outputs, `out` parameters, and the result of a function
/// that ends without one. `source` has no macros or precisions left. Nothing when that would pass the limit.
[[nodiscard]] std::optional<Rewritten> with_zeroes(std::string_view source);

}  // namespace limn::glsl
