#pragma once

#include <filesystem>
#include <string>

#include "core/loader.hpp"
#include "core/result.hpp"
#include "world/data/game_data.hpp"

namespace limn::world {

enum class Findings {
    usual,  ///< What a player or a maker should hear about on every load.
    all,    ///< Also each repeat, unreachable maps and other doubts: for `limn check`.
};

/// Reads every file of a game. Mistakes are warnings. Errors are for what is unreadable or past a limit; the result is
/// then incomplete, though safe to use.
[[nodiscard]] Shared<GameData> read_game(const std::filesystem::path& folder, Loader& loader, Span named_at = {},
                                         Findings findings = Findings::usual);

/// True for a folder with a `world.tml`, a `paths.txt`, or the usual folder of maps or of scripts.
[[nodiscard]] bool is_game_folder(const std::filesystem::path& folder);

struct MapPlace {
    std::filesystem::path game;
    std::string map;
};

/// The game that a `.bmap` file belongs to, and the name it has there.
[[nodiscard]] Result<MapPlace> locate_map(const std::filesystem::path& file);

/// The failure says what was probably meant.
[[nodiscard]] Result<const Map*> find_map(const GameData& data, const std::string& name);

}  // namespace limn::world
