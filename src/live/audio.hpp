#pragma once

#include <AL/alc.h>

#include <memory>
#include <set>
#include <string>

#include "limn/effects.hpp"

namespace limn::live {

/// A context on the default device, or null.
[[nodiscard]] ALCcontext* open_speakers();
/// Closes its device too.
void close_speakers(ALCcontext* context);

/// Plays the sounds and music that steps ask for. The device is opened for the first of them. One at a time.
class Audio {
public:
    explicit Audio(ALCcontext* (*open)() = open_speakers);
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;
    ~Audio();

    /// Call it on every frame, since it also feeds the music. What cannot be heard is reported once.
    [[nodiscard]] Diagnostics play(const Effects& effects);
    /// Has files read anew. Music goes on unless its file has changed.
    void reload();

private:
    class Mixer;

    ALCcontext* (*open_)();
    bool tried_ = false;
    std::unique_ptr<Mixer> mixer_;
    std::set<std::string> reported_;
};

}  // namespace limn::live
