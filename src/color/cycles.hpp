#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "color/description.hpp"
#include "core/report.hpp"

namespace limn::color {

/// Channels that copy one another in a loop.
struct Cycle {
    /// Each copies the next, and the last the first. The first is the trigger's channel, else the lowest but LBG.
    std::vector<ChannelId> channels;
    /// The index of the trigger that closes the loop; empty when the definitions alone do.
    std::optional<std::size_t> trigger;

    bool operator==(const Cycle&) const = default;
};

/// Each loop once, in order of time, up to `limits::cycles_listed`.
/// Empty if the description is past `limits::links_followed`, and so too slow to make a `Timeline` of.
[[nodiscard]] std::optional<std::vector<Cycle>> find_cycles(const Description& description);

/// Warns of each loop at `place_of` it, and refuses at `whole` a description that is past the limit.
void check_links(const Description& description, Report& report, Span whole,
                 const std::function<Span(const Cycle&)>& place_of,
                 const std::function<std::string(ChannelId)>& name = channel_name);

}  // namespace limn::color
