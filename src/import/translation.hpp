#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "scene/scene_file.hpp"

/// A shader that was written for another host becomes an ordinary project, held in memory.
namespace limn::import {

struct Translation {
    std::string scene;          ///< The text of its scene.tml.
    std::vector<Span> origins;  ///< For each line of that text, the place in the user's files that it stands for.
    /// The other files, by their paths from the scene file.
    std::map<std::filesystem::path, const Source*> files;
    /// The uniforms that `--set` can change, each with its place in the user's file if it has one.
    std::map<std::string, tml::Knob, std::less<>> settable;
};

/// Whether a file is a bare shader, an ISF shader or JSON that is not a sprite sheet.
[[nodiscard]] bool is_shader_file(const std::filesystem::path& file);

/// Takes the settings that it knows, and writes their values into the scene. Nothing after an error.
[[nodiscard]] std::optional<Translation> translate(const std::filesystem::path& file, Loader& loader,
                                                   const scene::ReadOptions& options);

[[nodiscard]] scene::Opened open_shader(const std::filesystem::path& file, Loader& loader,
                                        const scene::ReadOptions& options);

}  // namespace limn::import
