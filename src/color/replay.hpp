#pragma once

#include <algorithm>
#include <limits>
#include <numeric>
#include <vector>

#include "color/cycles.hpp"
#include "color/tracks.hpp"

namespace limn::color {

struct Replay {
    Tracks tracks;
    std::vector<Cycle> cycles;
    bool finished = true;
};

/// Fires every colour trigger once, in order, to learn the colour that each fade starts from.
/// Gives up after following `most_links` copy links.
[[nodiscard]] Replay replay(const Description& description,
                            std::size_t most_links = std::numeric_limits<std::size_t>::max());

/// Indices of triggers or pulses by time, then by place in the list.
template <class Event>
[[nodiscard]] std::vector<std::size_t> firing_order(const std::vector<Event>& events) {
    std::vector<std::size_t> order(events.size());
    std::iota(order.begin(), order.end(), 0);
    if (!std::ranges::is_sorted(events, {}, &Event::at))
        std::ranges::stable_sort(order, {}, [&](std::size_t index) { return events[index].at; });
    return order;
}

}  // namespace limn::color
