#pragma once

#include <optional>

#include "scene/mesh.hpp"
#include "tml/document.hpp"

namespace limn::scene {

/// Reads a `vertex-layout` or `custom-vertex-layout` object.
[[nodiscard]] std::optional<Layout> read_layout(tml::Entry object);

}  // namespace limn::scene
