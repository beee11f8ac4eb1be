#include "core/replay.hpp"

#include <algorithm>

#include "core/limits.hpp"

namespace limn {
namespace {

using Change = Replay::Change;

void apply(const Replay::Event& event, Controls& controls) {
    const auto index = static_cast<std::size_t>(event.index);
    const auto x = static_cast<float>(event.x);
    const auto y = static_cast<float>(event.y);
    if (event.change == Change::down || event.change == Change::up) controls.keys[index] = event.change == Change::down;
    if (event.change == Change::press || event.change == Change::release)
        controls.buttons[index] = event.change == Change::press;
    if (event.change == Change::pad) controls.pads[index] = {true, event.buttons, x, y};
    if (event.change == Change::unplug) controls.pads[index] = {};
    if (event.change == Change::mouse) {
        controls.mouse_x = x;
        controls.mouse_y = y;
    }
}

}  // namespace

void Replay::record(const Input& before, const Input& now) {
    const Controls& old = before.controls;
    const Controls& controls = now.controls;
    const auto add = [&](Change change, std::size_t index, double x = 0, double y = 0, std::uint32_t buttons = 0) {
        events.push_back({now.frame, change, static_cast<int>(index), buttons, x, y});
    };
    if (now.frame == 0 || now.size != before.size) add(Change::size, 0, now.size.width, now.size.height);
    if (now.frame > 0 && now.delta != before.delta) add(Change::length, 0, now.delta);
    if (controls.mouse_x != old.mouse_x || controls.mouse_y != old.mouse_y)
        add(Change::mouse, 0, controls.mouse_x, controls.mouse_y);
    for (std::size_t i = 0; i < controls.keys.size(); ++i)
        if (controls.keys[i] != old.keys[i]) add(controls.keys[i] ? Change::down : Change::up, i);
    for (std::size_t i = 0; i < controls.buttons.size(); ++i)
        if (controls.buttons[i] != old.buttons[i]) add(controls.buttons[i] ? Change::press : Change::release, i);
    for (std::size_t i = 0; i < controls.pads.size(); ++i)
        if (const Pad& pad = controls.pads[i]; pad != old.pads[i])
            add(pad.connected ? Change::pad : Change::unplug, i, pad.x, pad.y, pad.buttons);
}

double ReplayCursor::time_of(std::int64_t frame) const {
    return length_ ? held_.time + static_cast<double>(frame - held_.frame) * *length_
                   : static_cast<double>(frame) / fps_;
}

Input ReplayCursor::at(std::int64_t frame) {
    Controls tapped;
    for (; next_ < replay_->events.size() && replay_->events[next_].frame <= frame; ++next_) {
        const auto& event = replay_->events[next_];
        apply(event, held_.controls);
        // What goes down and up within one frame still counts for that frame.
        if (event.frame == frame && (event.change == Change::down || event.change == Change::press))
            apply(event, tapped);
        if (event.change == Change::size) held_.size = {static_cast<int>(event.x), static_cast<int>(event.y)};
        if (event.change == Change::length) {
            const auto from = std::max<std::int64_t>(event.frame - 1, 0);
            held_.time = time_of(from);
            held_.frame = from;
            length_ = event.x;
        }
    }
    Input input = held_;
    input.frame = frame;
    input.time = time_of(frame);
    input.delta = frame == 0 ? 0 : length_.value_or(1 / fps_);
    input.controls.keys |= tapped.keys;
    input.controls.buttons |= tapped.buttons;
    return input;
}

ReplayClock::ReplayClock(const Replay& replay, double fps) : stretches_{{0, 0, 1 / fps}} {
    ReplayCursor cursor{replay, {}, fps};
    for (const Replay::Event& event : replay.events) {
        if (event.change != Change::length) continue;
        const Input input = cursor.at(std::max<std::int64_t>(event.frame, 1));
        stretches_.push_back({input.frame - 1, input.time - input.delta, input.delta});
    }
}

double ReplayClock::time_of(std::int64_t frame) const {
    const Stretch& last = *std::prev(std::ranges::upper_bound(stretches_, frame, {}, &Stretch::frame));
    return last.time + static_cast<double>(frame - last.frame) * last.length;
}

std::int64_t ReplayClock::frame_at(double time, double early) const {
    const Stretch& last = *std::prev(std::ranges::upper_bound(stretches_, time, {}, &Stretch::time));
    const double passed = last.length > 0 ? (time - last.time) / last.length + early : 0;
    return last.frame + static_cast<std::int64_t>(std::min<double>(passed, limits::last_frame + 1));
}

}  // namespace limn
