#pragma once

#include <filesystem>
#include <string>

#include "core/result.hpp"
#include "limn/effects.hpp"
#include "world/data/game_data.hpp"

namespace limn::world {

/// The texts that a game starts from; each is empty when there is none.
struct Stored {
    std::string save;
    std::string bindings;
    Diagnostics problems;  ///< Warnings about files that were passed over.
};

/// A game's own folder, to be put under the user's data folder: its `id`, else its name and a hash of its place.
[[nodiscard]] std::string save_folder_name(const GameData& data);

/// What `folder` holds. Without a save there, the one in the game's own folder is used.
[[nodiscard]] Stored load_stored(const std::filesystem::path& folder, const GameData& data);

/// Writes a game's save or bindings in one step, making the folder if need be; any other name is refused.
/// A file there that cannot be read is left alone, and `NAME.2` (or `.3`...) takes its place, for loading too.
[[nodiscard]] Result<> store(const std::filesystem::path& folder, const SavedFile& file);

}  // namespace limn::world
