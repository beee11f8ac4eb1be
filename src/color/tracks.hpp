#pragma once

#include <cstdint>
#include <limits>
#include <unordered_map>
#include <vector>

#include "color/description.hpp"

namespace limn::color {

/// A place in the arrays that hold one entry for each channel.
using Slot = std::uint32_t;
constexpr Slot no_slot = std::numeric_limits<Slot>::max();

/// A channel from one trigger until its next.
struct Step {
    double start = -std::numeric_limits<double>::infinity();
    double duration = 0;
    Slot link = no_slot;
    bool copy_opacity = false;
    bool is_lbg = false;
    Color own;  ///< The colour without the link; a player's is already filled in.
    Hsv hsv;
    Color from;

    [[nodiscard]] bool fading(double time) const { return time - start < duration; }
};

/// The history of every channel that a description mentions, and of the special ones.
struct Tracks {
    std::vector<ChannelId> ids;  ///< By slot, ascending.
    std::unordered_map<ChannelId, Slot> slots;
    std::vector<Step> steps;            ///< By slot, then by time.
    std::vector<double> starts;         ///< Of `steps`; apart, so that a search stays in the cache.
    std::vector<std::uint32_t> firsts;  ///< Where each slot's steps begin, and then their end.
    Rgb p1;
    LbgFormula lbg = LbgFormula::doc;

    /// `no_slot` for a channel that is never mentioned.
    [[nodiscard]] Slot slot_of(ChannelId channel) const;
    [[nodiscard]] const Step& step_at(Slot slot, double time) const;
    /// Before the channel's own pulses. `source` is the colour at the step's link; null if it has none to follow.
    [[nodiscard]] Color color(const Step& step, const Color* source, double time) const;
};

/// Puts channels in an order where each comes after the one it copies, and cuts the links of copies on a cycle.
class Walk {
public:
    struct Visit {
        Slot slot;
        Slot source;  ///< `no_slot` if the channel has no link, or it is cut.
    };

    explicit Walk(std::size_t slots) : marks_(slots, Mark::fresh) {}

    /// Appends `start` and what it depends on to `order`, leaving out those visited before.
    /// Returns the cycle met on the way, in the order of its links; mostly there is none.
    std::vector<Slot> visit(Slot start, const std::vector<const Step*>& steps, std::vector<Visit>& order);
    /// Makes a channel due for another visit. False if it already was.
    bool forget(Slot slot);

private:
    enum class Mark : std::uint8_t { fresh, on_path, done };

    std::vector<Mark> marks_;
    std::vector<Slot> path_;
};

}  // namespace limn::color
