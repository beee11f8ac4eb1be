#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>
#include <utility>

namespace limn::live {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

/// Turns the clock into lengths of frames. They are whole periods, which keeps a game's ticks even and a recording
/// short, and they add up to the time that passed.
class Pace {
public:
    /// What passes beyond `longest` seconds is lost, so nothing leaps after a stall.
    [[nodiscard]] double next(Clock::time_point now, double period, double longest) {
        const double passed = Seconds{now - std::exchange(last_, now)}.count();
        owed_ = std::exchange(rested_, false) ? period : owed_ + std::min(passed, longest);
        const double length = std::max(1.0, std::round(owed_ / period)) * period;
        owed_ = std::max(owed_ - length, -period);
        return length;
    }
    /// The time until the next frame does not count.
    void rest() { rested_ = true; }

private:
    Clock::time_point last_;
    double owed_ = 0;
    bool rested_ = true;
};

}  // namespace limn::live
