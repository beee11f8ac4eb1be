#pragma once

#include <filesystem>

#include "limn/player.hpp"

namespace limn::tools {

/// Every problem of a project, found with no GL and without running any of it.
[[nodiscard]] Diagnostics check(const std::filesystem::path& path, const PlayerOptions& options = {});

}  // namespace limn::tools
