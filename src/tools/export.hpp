#pragma once

#include <cstdint>
#include <string>

#include "limn/player.hpp"

namespace limn::tools {

struct Export {
    std::string output;  ///< A PNG file, or a pattern such as f%04d.png.
    std::int64_t first = 0;
    std::int64_t end = 1;
    bool alpha = false;
};

/// Draws frames `first` up to `end` and writes each under its own number.
[[nodiscard]] Diagnostics export_frames(Player& player, const Export& job);

}  // namespace limn::tools
