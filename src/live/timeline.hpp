#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include "player/engine.hpp"

namespace limn::live {

/// The frames of a run. Every input is first recorded and then read back, so a frame that is played again, here or
/// by `render --input`, is the same frame.
///
/// A paused frame leaves nothing in the buffers that feed back until time moves on. It can therefore be drawn any
/// number of times, and an edit shows that very frame.
class Timeline {
public:
    /// The engine must be ready. Its replay is played before the user's input counts.
    Timeline(player::Engine& engine, double fps);
    Timeline(const Timeline&) = delete;
    Timeline& operator=(const Timeline&) = delete;

    /// Moves on by `seconds` and draws. What was recorded after this frame is forgotten.
    Effects play(const Controls& controls, Size size, double seconds);
    /// Works towards the frame that was asked for, and stops for breath. True once only that frame is left.
    bool catch_up(std::chrono::milliseconds budget);
    /// Draws that frame.
    Effects arrive(const Controls& controls, Size size);
    /// Draws the paused frame anew, after a reload or at another size.
    void repeat(Size size);
    /// Draws it as it is, for a change in how it is looked at.
    void redraw();

    /// Call after each load. The input so far might lead elsewhere in the edited game, so this frame's progress is
    /// kept.
    void keep_progress();

    void toggle_pause();
    /// These two pause.
    void go_to(std::int64_t frame);
    void step(int frames);

    [[nodiscard]] bool paused() const { return paused_; }
    [[nodiscard]] bool seeking() const { return goal_.has_value(); }
    [[nodiscard]] bool replaying() const { return next_ < scripted_; }
    /// Whether the frame shown is the latest that the user played.
    [[nodiscard]] bool at_end() const { return next_ == end_ && next_ > scripted_; }
    [[nodiscard]] std::int64_t frame() const { return goal_.value_or(next_ - 1); }
    [[nodiscard]] std::int64_t frames() const { return end_; }
    [[nodiscard]] const Input& input() const { return input_; }
    [[nodiscard]] Replay recording() const;

    float speed = 1;

private:
    void record(const Controls& controls, Size size, double seconds);
    [[nodiscard]] const Input& next_input();
    Effects draw_next(bool is_new);
    void hold_feedback();
    void release_feedback();

    player::Engine& engine_;
    double fps_;
    Input start_;
    Replay replay_;
    ReplayCursor cursor_;
    Input input_;
    std::int64_t next_ = 0;
    std::int64_t scripted_ = 0;  ///< Frames that came from `--input`.
    std::int64_t end_ = 0;
    std::optional<std::int64_t> goal_;
    std::optional<std::pair<std::int64_t, stage::Worlds>> progress_;  ///< As it stood before that frame.
    double owed_ = 0;      ///< Seconds by which the replay is behind the clock.
    Music music_;          ///< As its last step left it.
    Diagnostics unsaved_;  ///< Why a save failed, until there are effects to say it in.
    bool paused_ = false;
    bool held_ = false;  ///< The frame shown has yet to reach the buffers.
};

}  // namespace limn::live
