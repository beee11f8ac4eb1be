#pragma once

#include <span>

#include "scene/reading.hpp"

/// Lists the values of a scene file that the inspector can change.
namespace limn::scene {

/// Sets the values of a knob from words, and its kind if they tell it. False unless they are all literal.
bool read_knob_values(tml::Knob& knob, std::span<const std::string_view> words);

/// Adds `knob` if the words, up to any `range` or `label`, are literal and written on the line of their key.
void offer_knob(Reading& reading, tml::Knob knob, Words words);
void offer_uniform(Reading& reading, std::string_view shader, const UniformDesc& uniform, Entry line);
void offer_variables(Reading& reading);

}  // namespace limn::scene
