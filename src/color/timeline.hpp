#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "color/description.hpp"

namespace limn::color {

struct Schedule;

/// How one thing on screen is coloured. A channel of 0 is white.
struct Object {
    ChannelId main = 0;
    ChannelId detail = 0;
    Hsv main_hsv;
    Hsv detail_hsv;
    std::vector<GroupId> groups;

    bool operator==(const Object&) const = default;
};

/// Every channel at one time. It may outlive its timeline.
class Palette {
public:
    [[nodiscard]] Color channel(ChannelId channel) const;
    /// The channel that this one follows now: 0 if none, or if its copy is on a cycle.
    [[nodiscard]] ChannelId link(ChannelId channel) const;

    /// The object's channel, then its groups' pulses in firing order, then its own adjustment.
    [[nodiscard]] Color main(const Object& object) const;
    /// Likewise. Here LIGHTER is made from the main colour.
    [[nodiscard]] Color detail(const Object& object) const;

private:
    friend class Timeline;

    struct LivePulse {
        std::uint32_t index = 0;  ///< In firing order.
        std::uint32_t next = 0;   ///< The next one on the same target.
        double strength = 0;
    };

    Palette(std::shared_ptr<const Schedule> schedule, double time);
    void find_live_pulses(double time);
    [[nodiscard]] Rgb pulsed(const Rgb& beneath, const LivePulse& live) const;
    [[nodiscard]] Rgb with_channel_pulses(Rgb rgb, std::uint32_t slot) const;
    [[nodiscard]] Color finish(Color color, const Object& object, Parts part) const;

    std::shared_ptr<const Schedule> schedule_;
    std::vector<Color> colors_;
    std::vector<Color> unpulsed_;
    std::vector<std::uint32_t> sources_;
    std::vector<LivePulse> live_;            ///< Latest first.
    std::vector<std::uint32_t> first_live_;  ///< By target: the channels' slots, then the groups'.
};

/// A description made ready to be asked for any time, in any order. Immutable, and cheap to copy.
///
///     const Timeline timeline{description};
///     const Rgba sky = to_rgba(timeline.at(2.5).channel(id::bg));
class Timeline {
public:
    explicit Timeline(const Description& description);

    [[nodiscard]] Palette at(double seconds) const;
    /// The special channels and all that the description mentions, ascending. Any other is white.
    [[nodiscard]] std::span<const ChannelId> channels() const;
    /// False when every time from 0 on gives the same colours.
    [[nodiscard]] bool animated() const;
    /// The length of the loop, else the time at which the last fade or pulse ends.
    [[nodiscard]] double duration() const;

private:
    std::shared_ptr<const Schedule> schedule_;
};

}  // namespace limn::color
