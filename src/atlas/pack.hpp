#pragma once

#include <filesystem>
#include <optional>
#include <span>

#include "atlas/read.hpp"

namespace limn::atlas {

/// Puts images and TrueType or OpenType faces on one page. An image is a sprite named after its file. A font's number
/// is its size, plus 1000 for each face before it. Empty after an error.
[[nodiscard]] std::optional<Atlas> pack(std::span<const std::filesystem::path> files, const FaceOptions& options,
                                        Loader& loader);

/// Writes an atlas that `pack` made as a `.gorilla` file, and its page as a PNG beside it. It refuses to replace any
/// of `sources`, or a picture that is not the page of the file that it replaces.
[[nodiscard]] Result<> write_gorilla(const Atlas& atlas, const std::filesystem::path& path,
                                     std::span<const std::filesystem::path> sources = {});

}  // namespace limn::atlas
