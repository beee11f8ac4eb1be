#include "live/timeline.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/limits.hpp"

namespace limn::live {

Timeline::Timeline(player::Engine& engine, double fps)
    : engine_{engine},
      fps_{fps},
      start_{engine.first_input()},
      replay_{engine.replay()},
      cursor_{replay_, start_, fps},
      scripted_{replay_.events.empty() ? 0 : replay_.events.back().frame + 1},
      end_{scripted_} {}

void Timeline::record(const Controls& controls, Size size, double seconds) {
    while (!replay_.events.empty() && replay_.events.back().frame >= next_) replay_.events.pop_back();
    replay_.record(next_ == 0 ? start_ : input_,
                   {.frame = next_, .delta = seconds, .size = size, .controls = controls});
    end_ = next_ + 1;
    if (progress_ && progress_->first > next_) progress_.reset();
}

void Timeline::keep_progress() { progress_.emplace(next_, engine_.games()); }

const Input& Timeline::next_input() {
    if (progress_ && progress_->first == next_) engine_.games() = progress_->second;
    return input_ = cursor_.at(next_++);
}

Effects Timeline::draw_next(bool is_new) {
    engine_.allow_saves(is_new);
    Effects effects = engine_.step(next_input());
    effects.quit &= is_new;
    effects.toggle_fullscreen &= is_new;
    return effects;
}

void Timeline::hold_feedback() {
    held_ = engine_.feeds_back();
    engine_.renderer()->hold(held_);
}

void Timeline::release_feedback() {
    engine_.renderer()->hold(false);
    if (std::exchange(held_, false)) engine_.redraw();
}

Effects Timeline::play(const Controls& controls, Size size, double seconds) {
    release_feedback();
    if (!replaying()) {
        record(controls, size, seconds * speed);
        return draw_next(true);
    }
    // A replay keeps its own pace, whatever the screen's.
    owed_ = std::min(owed_ + seconds * speed, 0.1 * speed);
    Effects effects;
    for (int left = static_cast<int>(std::ceil(2 * speed)); left > 0 && replaying() && owed_ > 0; --left) {
        Effects earlier = std::exchange(effects, draw_next(false));
        effects.sounds.insert(effects.sounds.begin(), earlier.sounds.begin(), earlier.sounds.end());
        effects.diagnostics.insert(effects.diagnostics.begin(), earlier.diagnostics.begin(), earlier.diagnostics.end());
        effects.printed.insert(0, earlier.printed);
        music_ = effects.music;
        owed_ -= input_.delta;
    }
    effects.music = music_;
    return effects;
}

bool Timeline::catch_up(std::chrono::milliseconds budget) {
    const auto deadline = std::chrono::steady_clock::now() + budget;
    release_feedback();
    if (*goal_ < next_) {
        // The window may close before the game is back where it was.
        if (at_end()) {
            engine_.allow_saves(true);
            unsaved_ = engine_.quit().diagnostics;
        }
        engine_.rewind();
        cursor_ = {replay_, start_, fps_};
        next_ = 0;
    }
    const auto is_press = [](const Replay::Event& event) {
        return event.change == Replay::Change::down || event.change == Replay::Change::press;
    };
    if (!engine_.has_state() && std::ranges::none_of(replay_.events, is_press)) next_ = *goal_;
    while (next_ < *goal_ && std::chrono::steady_clock::now() < deadline) engine_.skip(next_input());
    return next_ == *goal_;
}

Effects Timeline::arrive(const Controls& controls, Size size) {
    goal_.reset();
    const bool is_new = next_ == end_;
    if (is_new) record(controls, size, 1 / fps_);
    hold_feedback();
    Effects effects = draw_next(is_new);
    std::ranges::move(std::exchange(unsaved_, {}), std::back_inserter(effects.diagnostics));
    effects.sounds.clear();
    effects.music = {};
    return effects;
}

void Timeline::repeat(Size size) {
    Input again = input_;
    again.size = size;
    // Logics would move on by the frame's length, and cameras by the keys.
    if (std::ranges::any_of(engine_.project()->scenes, [](const auto& scene) { return !scene.logics.empty(); }))
        again.delta = 0;
    again.controls.keys.reset();
    hold_feedback();
    engine_.allow_saves(false);
    static_cast<void>(engine_.step(again));
    engine_.allow_saves(at_end());  // A reload may remove a game, which then saves.
}

void Timeline::redraw() {
    hold_feedback();
    engine_.redraw();
}

void Timeline::toggle_pause() {
    if (seeking()) return;
    paused_ = !paused_;
    // The frame shown has fed back already, so it is the next that can be held.
    if (paused_ && (engine_.feeds_back() || next_ == 0)) step(1);
}

void Timeline::go_to(std::int64_t frame) {
    paused_ = true;
    goal_ = std::clamp<std::int64_t>(frame, 0, limits::last_frame);
    if (*goal_ > next_) end_ = std::max(end_, *goal_ + 1);
}

void Timeline::step(int frames) { go_to(frame() + frames); }

Replay Timeline::recording() const {
    Replay recording = replay_;
    recording.saves = engine_.saves().started_from();
    recording.seed = start_.seed;
    recording.date = start_.date;
    return recording;
}

}  // namespace limn::live
