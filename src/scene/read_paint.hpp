#pragma once

#include <optional>

#include "scene/reading.hpp"

namespace limn::scene {

/// `#RRGGBB[AA]` or a web colour's name, from 0 to 1. Reports nothing.
[[nodiscard]] std::optional<glm::vec4> named_color(std::string_view word);

/// Any spelling of a colour: numbers from 0 to 1, `rgb` and numbers to 255, hex, a web name, or `[color] ID CHANNEL`.
[[nodiscard]] std::optional<Paint> read_paint(const Reading& reading, Words words);

/// A number, a special name, or one of the resource's own names.
[[nodiscard]] std::optional<color::ChannelId> read_channel(const ColorsDesc& colors, Word word);

/// `HUE SATURATION VALUE`, where a sign means adding rather than multiplying; or a level's `0a1a1a0a0`.
[[nodiscard]] std::optional<color::Hsv> read_hsv(Entry entry);

}  // namespace limn::scene
