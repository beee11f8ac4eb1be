#pragma once

#include <filesystem>
#include <map>
#include <span>
#include <vector>

#include "core/replay.hpp"
#include "limn/player.hpp"
#include "scene/project.hpp"
#include "world/rules/game.hpp"

namespace limn::player {

/// Where the games of a project keep their saves, and what they started from. A game writes only to the folder that it
/// read when it started, whatever is edited afterwards.
class Saves {
public:
    explicit Saves(const PlayerOptions& options)
        : folder_{options.save_folder}, per_game_{options.save_folder_per_game} {}

    /// The first games start from the replay's saves rather than from the disk.
    void start_from(const Replay& replay);
    /// The same at each call, so that a rewind plays the same game.
    [[nodiscard]] world::Start start(const scene::Project& project, scene::Index world, Report& report);
    /// Follows the games into a reloaded project, given what `Worlds::kept_by` says of it, and forgets the others.
    void renumber(std::span<const scene::Index> kept);
    void allow(bool allowed) { allowed_ = allowed; }
    /// Writes what a step asked for. Failures join its diagnostics.
    void store(Effects& effects) const;

    [[nodiscard]] std::vector<SavedFile> started_from() const;

private:
    struct Origin {
        std::filesystem::path folder;  ///< Empty if the game is not to save.
        world::Start start;
    };

    [[nodiscard]] Origin read_origin(const scene::Project& project, scene::Index world, Report& report) const;

    std::filesystem::path folder_;
    bool per_game_;
    bool allowed_ = true;
    std::vector<SavedFile> recorded_;
    bool from_recording_ = false;
    std::map<scene::Index, Origin> origins_;  ///< By world.
};

}  // namespace limn::player
