#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "limn/diagnostic.hpp"

namespace limn {

/// A sound to start.
struct Sound {
    std::string file;
    float pitch = 1;   ///< Playback rate.
    float volume = 1;  ///< Gain; may pass 1.
    int voice = 0;     ///< Above 0, it cuts short the last sound with the same number.

    bool operator==(const Sound&) const = default;
};

/// The music that should be looping now.
struct Music {
    std::string file;  ///< Empty for silence.
    float volume = 1;
    std::uint32_t take = 0;  ///< When it changes, the music starts again even if the file is the same.

    bool operator==(const Music&) const = default;
};

/// Something to keep between runs.
struct SavedFile {
    std::string name;  ///< A bare name, fixed by the engine.
    std::string text;

    bool operator==(const SavedFile&) const = default;
};

/// What a step asks of the outside. A step only adds to it, so one value can gather several steps.
/// `music` and `title` are stated by every step, so that dropping the effects of a seek loses neither.
struct Effects {
    std::vector<Sound> sounds;
    Music music;
    std::vector<SavedFile> saves;  ///< To write in order.
    std::string printed;           ///< For standard output.
    std::string title;             ///< For the window; empty leaves it as it is.
    bool toggle_fullscreen = false;
    bool quit = false;
    Diagnostics diagnostics;  ///< Problems that show only while running.

    bool operator==(const Effects&) const = default;
};

}  // namespace limn
