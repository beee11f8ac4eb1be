#pragma once

#include <filesystem>
#include <functional>
#include <string_view>

#include "core/result.hpp"
#include "limn/player.hpp"

namespace limn::live {

struct RunOptions {
    std::filesystem::path path;
    PlayerOptions player;
    std::filesystem::path record;        ///< Where to write a replay on closing; may be empty.
    std::filesystem::path games_folder;  ///< Holds the saves of each game, unless the player has a save folder.
    bool built_in = false;               ///< The project is not the user's, so it saves nothing.
    std::function<void(const Diagnostics&)> report;
    std::function<void(std::string_view)> note;  ///< A line of progress.
};

/// Shows a project until its window is closed, reloading it at each save. Fails only if there can be no window.
/// The value tells whether the project was free of errors at the end.
[[nodiscard]] Result<bool> run(RunOptions options);

}  // namespace limn::live
