#pragma once

#include "stage/figures.hpp"

/// Puts figures where their entities are.
namespace limn::stage {

/// Fills the sheets of one pass of the context's frame.
void record_sheets(const Figures::Context& context, Figures& figures, std::size_t index);

/// Where the mouse is on a world's screen, in the first pass that shows it.
[[nodiscard]] Vec2 pointer_on(const scene::Project& project, const Frame& frame, scene::Index world);

}  // namespace limn::stage
