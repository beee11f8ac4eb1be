#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "atlas/read.hpp"

namespace limn::atlas {

/// Puts images and TrueType or OpenType faces on one page. An image is a sprite named after its file. A font's number
/// is its size, plus 1000 for each face before it. Empty after an error.
[[nodiscard]] std::optional<Atlas> pack(std::span<const std::filesystem::path> files, const FaceOptions& options,
                                        Loader& loader);

/// Where the page of the `.gorilla` file at `atlas` goes: beside it, under a name that the format can hold.
[[nodiscard]] std::filesystem::path image_path_for(const std::filesystem::path& atlas);

/// The `.gorilla` text of an atlas that `pack` made.
[[nodiscard]] std::string to_gorilla(const Atlas& atlas, std::string_view image_name);

}  // namespace limn::atlas
