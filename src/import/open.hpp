#pragma once

#include <filesystem>

#include "scene/scene_file.hpp"

namespace limn::import {

/// Reads any file or folder that limn knows as a project.
[[nodiscard]] scene::Opened open(const std::filesystem::path& path, Loader& loader, const scene::ReadOptions& options);

}  // namespace limn::import
