#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "world/data/game_data.hpp"

namespace limn::world {

/// A font's cells start this far above the line, to leave room for accents on capitals.
constexpr int accent_room = 1;

/// Grid letters from mask 1 of a sheet whose cell (c / 32, c % 32) is character c. Accented letters and typographic
/// marks that the sheet lacks are put together from those it has; anything else shows as '?'.
[[nodiscard]] atlas::Atlas make_font(const Sheet& sheet, const Settings& settings);

/// In pixels, without the gap after the last letter.
[[nodiscard]] float text_width(const atlas::Atlas& font, std::string_view text);

/// Lines of at most `width` pixels, broken at spaces and `$` where possible. There is always at least one.
[[nodiscard]] std::vector<std::string> wrapped(const atlas::Atlas& font, std::string text, float width);

}  // namespace limn::world
