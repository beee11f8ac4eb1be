#pragma once

#include <functional>

#include "core/result.hpp"

namespace limn::live {

/// Loads SDL, Xlib and OpenAL, and must succeed before any is called. The program starts without them, because they
/// bring some fifty more libraries that would take most of the time of a short command.
[[nodiscard]] Result<> load_libraries();

/// Where no session bus is named, SDL's D-Bus client forks to start one, which outlives the window, writes in the home
/// folder, and can hang on a lock that another thread held. This changes the environment: call it before threads start.
void keep_from_starting_a_bus();

/// Xlib ends the process when its server goes, as at a logout. While this lives, `rescue` runs first; it may call no
/// GL.
class LastWords {
public:
    explicit LastWords(std::function<void()> rescue);
    LastWords(const LastWords&) = delete;
    LastWords& operator=(const LastWords&) = delete;
    ~LastWords();
};

}  // namespace limn::live
