#pragma once

#include "scene/scene_file.hpp"

namespace limn::import {

/// The shortest scene that plays the game in a folder: its screen, scaled by whole numbers.
[[nodiscard]] scene::Opened open_game(const std::filesystem::path& folder, Loader& loader,
                                      const scene::ReadOptions& options);

/// All of one map, given its `.bmap` file.
[[nodiscard]] scene::Opened open_map(const std::filesystem::path& file, Loader& loader,
                                     const scene::ReadOptions& options);

}  // namespace limn::import
