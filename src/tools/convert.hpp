#pragma once

#include <filesystem>

#include "limn/player.hpp"

namespace limn::tools {

/// Writes a bare, Shadertoy or ISF shader into `folder` as a scene.tml and the files it needs. After an error among
/// the result, nothing has been written.
[[nodiscard]] Diagnostics convert(const std::filesystem::path& input, const std::filesystem::path& folder,
                                  const PlayerOptions& options);

}  // namespace limn::tools
