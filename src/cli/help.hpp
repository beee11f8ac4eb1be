#pragma once

#include <string_view>

/// What --help, the manual and the completions say besides the commands' own words.
namespace limn::cli {

inline constexpr std::string_view summary =
    "Turns plain text files into pictures: live while you edit them, or exactly and with no display.";

/// Stands for the commands whose names are two words.
inline constexpr std::string_view group_help = "Look inside a file";

struct Example {
    std::string_view arguments;
    std::string_view meaning;
};

inline constexpr Example examples[] = {
    {"run", "Show the built-in example"},
    {"new scene demo", "Start a project"},
    {"run demo", "Show it, and follow each save"},
    {"render demo --time 2 -o still.png", "Draw one frame"},
    {"render demo --duration 1 -o clip.mp4", "Make a video"},
    {"check demo", "List its problems"},
    {"doctor", "See what this machine lacks"},
};

}  // namespace limn::cli
