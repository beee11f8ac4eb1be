#pragma once

#include <filesystem>
#include <optional>
#include <set>

#include "limn/diagnostic.hpp"
#include "limn/image.hpp"
#include "limn/player.hpp"

namespace limn {

struct CheckedProject {
    Diagnostics problems;                   ///< All of them, those of shaders included.
    std::set<std::filesystem::path> files;  ///< Every path that was looked at, found or not.
    std::optional<Size> natural_size;       ///< That of a map or of a game's screen.
};

/// Reads anything that a `Player` opens, with no GL and without running any of it: link `limn::formats`. Of the options
/// it takes `settings`, `replay`, `scripts` and `logics`.
///
///     for (const auto& problem : limn::check_project("my-scene").problems) std::cerr << limn::to_text(problem);
[[nodiscard]] CheckedProject check_project(const std::filesystem::path& path, const PlayerOptions& options = {});

}  // namespace limn
