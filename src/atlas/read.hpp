#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "atlas/atlas.hpp"
#include "core/loader.hpp"

namespace limn::atlas {

/// Which character of a pair a `.gorilla` file puts in its `kerning_` keys.
enum class KerningKey { left, right };

/// What to rasterise from a TrueType or OpenType face.
struct FaceOptions {
    std::vector<int> sizes{16};  ///< Pixels to the em. Each makes a font with that number.
    std::string characters;      ///< UTF-8 text whose characters are wanted besides the common ones.

    bool operator==(const FaceOptions&) const = default;
};

struct ReadOptions {
    std::vector<std::filesystem::path> asset_folders;  ///< Searched for images that are not beside the file.
    std::optional<KerningKey> kerning_key;             ///< Judged from the pairs when absent.
    FaceOptions face;
    bool needs_images = true;  ///< If not, a missing image is only a warning and its page is one clear pixel.

    bool operator==(const ReadOptions&) const = default;
};

/// Reads a `.gorilla`, BMFont, TexturePacker, Aseprite, TrueType or OpenType file. Empty after an error.
[[nodiscard]] std::optional<Atlas> read_atlas(const std::filesystem::path& path, Loader& loader, Span named_at = {},
                                              const ReadOptions& options = {});

/// Whether a file is meant for `read_atlas`, by its extension or else its content. Parses and reports nothing.
[[nodiscard]] bool is_atlas(const std::filesystem::path& path);

/// One font, number 13: DejaVu Sans at 13 pixels, on lines of 17.
[[nodiscard]] const Atlas& builtin_font();

}  // namespace limn::atlas
