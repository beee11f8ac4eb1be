#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/report.hpp"
#include "limn/effects.hpp"
#include "limn/input.hpp"

namespace limn {

/// The word that a recording starts with.
constexpr std::string_view recording_mark = "limn-replay";

/// The inputs of a run, as changes by frame.
struct Replay {
    enum class Change : std::uint8_t { down, up, mouse, press, release, pad, unplug, size, length };

    struct Event {
        std::int64_t frame = 0;
        Change change = Change::down;
        int index = 0;  ///< A key, a mouse button or a pad.
        std::uint32_t buttons = 0;
        double x = 0;
        double y = 0;

        bool operator==(const Event&) const = default;
    };

    bool recorded = false;  ///< It has the header of a recording, so having no saves means that there were none.
    std::optional<std::uint32_t> seed;
    std::optional<std::int64_t> date;
    std::vector<SavedFile> saves;  ///< What a game started from.
    std::vector<Event> events;     ///< In order of frame.

    /// Adds what makes `now` differ from `before`, the input of the frame before it.
    void record(const Input& before, const Input& now);
    bool operator==(const Replay&) const = default;
};

[[nodiscard]] Replay read_replay(const Source& source, Report& report);
[[nodiscard]] std::string to_text(const Replay& replay);

/// Gives the input of any frame, going forwards only.
class ReplayCursor {
public:
    /// `replay` must outlive the cursor. `start` is the input of frame 0 before any event.
    ReplayCursor(const Replay& replay, const Input& start, double fps) : replay_{&replay}, held_{start}, fps_{fps} {}

    [[nodiscard]] Input at(std::int64_t frame);

private:
    [[nodiscard]] double time_of(std::int64_t frame) const;

    const Replay* replay_;
    std::size_t next_ = 0;
    Input held_;  ///< Its frame and time are those from which `length_` counts.
    double fps_;
    std::optional<double> length_;
};

/// When each frame of a replay is shown. A recording's frames differ in length.
class ReplayClock {
public:
    ReplayClock(const Replay& replay, double fps);

    [[nodiscard]] double time_of(std::int64_t frame) const;
    /// The frame that is on show at that time, or `early` frames after it. Past the last frame, one more than that.
    [[nodiscard]] std::int64_t frame_at(double time, double early = 0) const;

private:
    /// From `frame` on, each is this long.
    struct Stretch {
        std::int64_t frame = 0;
        double time = 0;
        double length = 0;
    };

    std::vector<Stretch> stretches_;
};

}  // namespace limn
