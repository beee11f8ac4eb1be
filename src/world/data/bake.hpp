#pragma once

#include <span>

#include "world/data/game_data.hpp"

namespace limn::world {

/// Colours a layer's still tiles beforehand, so that each is drawn as one picture and not as three masks. A tile whose
/// masks overlap is left out, since they must be blended in turn.
void bake_tiles(Layer& layer, std::span<const Rgba> colors);

}  // namespace limn::world
