#pragma once

#include <filesystem>
#include <span>

#include "core/loader.hpp"
#include "scene/project.hpp"
#include "tml/document.hpp"

namespace limn::scene {

struct ReadOptions {
    std::span<const LogicSignature> logics;
    std::span<tml::Setting> settings;
    bool thorough = false;  ///< Also report doubts that would be noise at every load.
    std::span<const std::filesystem::path> include_folders;
    std::span<const std::pair<std::string, std::string>> defines;  ///< Names and values, for every shader.
};

/// A project is whole only if its reading reported no error.
struct Opened {
    Project project;
    Places places;
};

/// Reads a scene file, whose paths are relative to `folder`, and every file it names.
[[nodiscard]] Opened read_scene_file(const Source& source, const std::filesystem::path& folder, Loader& loader,
                                     const ReadOptions& options);

}  // namespace limn::scene
