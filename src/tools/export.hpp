#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "core/result.hpp"
#include "limn/player.hpp"
#include "tools/export_name.hpp"

namespace limn::tools {

/// In frames of the output.
struct Progress {
    std::int64_t drawn = 0;
    std::int64_t skipped = 0;  ///< Already there.
    std::int64_t total = 0;
};

struct Export {
    std::string output;  ///< A PNG file, a pattern such as f%04d.png, a video, or "-" for raw RGBA on standard output.
    std::int64_t first = 0;
    std::int64_t end = 1;
    bool alpha = false;
    double fps = 60;
    bool resume = false;  ///< Skips the frames whose PNG files are already whole.
    /// Told often. False stops the export.
    std::function<bool(const Progress&)> progress = [](const Progress&) { return true; };
};

/// What the job would write, or why it cannot work, as far as that shows without a project.
[[nodiscard]] Result<OutputName> check_export(const Export& job);

/// Draws frames `first` up to `end`, making folders as needed. A file gets its name only once it is whole.
/// A video repeats or leaves out frames of a recording, so as to keep its pace.
[[nodiscard]] Diagnostics export_frames(Player& player, const Export& job);

}  // namespace limn::tools
