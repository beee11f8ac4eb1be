#pragma once

#include <optional>
#include <string_view>

namespace limn::glsl {

/// Whether the expression of an #if, with its macros expanded, holds. Names count as 0. Nothing if it is malformed.
[[nodiscard]] std::optional<bool> evaluate_condition(std::string_view expression);

}  // namespace limn::glsl
