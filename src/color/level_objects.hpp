#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "color/description.hpp"
#include "color/fields.hpp"

namespace limn::color {

/// What a level's objects do to its colours, in firing order.
struct LevelEvents {
    std::vector<Trigger> triggers;
    std::vector<std::string_view> trigger_texts;
    std::vector<Pulse> pulses;
};

/// `start_speed` is the header's kA4. Empty after an error.
[[nodiscard]] std::optional<LevelEvents> parse_objects(std::string_view text, int start_speed, Origin& origin);

}  // namespace limn::color
