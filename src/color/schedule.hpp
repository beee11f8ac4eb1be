#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include "color/tracks.hpp"

namespace limn::color {

/// Times closer than this are one instant: 0.1 + 0.2 must end on the frame at 0.3.
constexpr double instant = 1e-9;

/// All that a timeline works out ahead.
struct Schedule {
    static constexpr std::size_t pulses_per_block = 32;

    struct TimedPulse {
        Pulse pulse;  ///< With no negative times.
        Slot target = no_slot;
        Slot source = no_slot;
    };

    Tracks tracks;
    std::unordered_map<GroupId, Slot> groups;  ///< Their slots follow the channels'.
    std::vector<TimedPulse> pulses;            ///< In firing order.
    std::vector<double> pulse_ends;            ///< Early where an exclusive pulse cuts in.
    std::vector<double> block_ends;            ///< The latest end in each block, so that a seek skips those long over.
    std::optional<double> loop;
    double end = 0;
};

}  // namespace limn::color
