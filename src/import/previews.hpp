#pragma once

#include "scene/scene_file.hpp"

namespace limn::import {

/// A specimen sheet of an atlas or a font: all that it holds, labelled.
[[nodiscard]] scene::Opened open_atlas(const std::filesystem::path& file, Loader& loader,
                                       const scene::ReadOptions& options);

/// Whether a file is meant for `open_level`, by its extension or else its content.
[[nodiscard]] bool is_level(const std::filesystem::path& file);

/// The channels of a level or a colour string, as swatches over their timelines.
[[nodiscard]] scene::Opened open_level(const std::filesystem::path& file, Loader& loader,
                                       const scene::ReadOptions& options);

}  // namespace limn::import
