#pragma once

#include <optional>
#include <string_view>

#include "color/description.hpp"
#include "color/fields.hpp"

namespace limn::color {

/// Records such as `1_40_2_125_3_255_6_1000|`. Empty after an error.
[[nodiscard]] std::optional<Description> parse_color_string(std::string_view text, Origin& origin);

/// A header and objects, parted by semicolons. Empty after an error.
[[nodiscard]] std::optional<Description> parse_level_string(std::string_view text, Origin& origin);

}  // namespace limn::color
