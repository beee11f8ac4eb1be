#pragma once

#include <filesystem>
#include <vector>

#include "core/report.hpp"
#include "limn/player.hpp"
#include "scene/project.hpp"
#include "world/rules/game.hpp"

namespace limn::player {

/// Where the games of a project keep their saves, and what they started from.
class Saves {
public:
    explicit Saves(const PlayerOptions& options)
        : folder_{options.save_folder}, per_game_{options.save_folder_per_game} {}

    /// Games start from these rather than from the disk, as a recording asks.
    void start_from(std::vector<SavedFile> files) { started_from_ = std::move(files); }
    /// The same at each call, so that a rewind plays the same game.
    [[nodiscard]] world::Start start(const scene::Project& project, scene::Index world, Report& report);
    void allow(bool allowed) { allowed_ = allowed; }
    /// Writes what a step asked for. Failures join its diagnostics.
    void store(const scene::Project& project, Effects& effects) const;

    [[nodiscard]] const std::vector<SavedFile>& started_from() const { return started_from_; }

private:
    [[nodiscard]] std::filesystem::path folder_of(const scene::Project& project, std::size_t world) const;

    std::filesystem::path folder_;
    bool per_game_;
    bool allowed_ = true;
    std::vector<SavedFile> started_from_;
};

}  // namespace limn::player
