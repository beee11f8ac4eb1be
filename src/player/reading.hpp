#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include "core/loader.hpp"
#include "core/replay.hpp"
#include "limn/logic.hpp"
#include "limn/player.hpp"
#include "scene/project.hpp"

namespace limn::player {

/// The part of a load that needs no GL.
struct Reading {
    Report report;
    scene::Project project;
    scene::Places places;
    Replay replay;
    std::vector<std::filesystem::path> files;
    std::vector<FileId> texts;  ///< The sources that are files.
    ImageCache images;
};

/// The options' logics, then the built-in ones.
[[nodiscard]] std::vector<LogicType> logics_for(const PlayerOptions& options);

[[nodiscard]] std::unique_ptr<Reading> read(const std::filesystem::path& path, const PlayerOptions& options,
                                            std::span<const LogicType> logics, ImageCache images, bool thorough = false,
                                            Drafts drafts = {});

}  // namespace limn::player
