#include <algorithm>

#include "color/schedule.hpp"
#include "color/timeline.hpp"

namespace limn::color {
namespace {

constexpr std::uint32_t no_pulse = no_slot;

double strength(const Pulse& pulse, double time) {
    const double age = time - pulse.at;
    if (age < pulse.fade_in) return age / pulse.fade_in;
    const double fading = age - pulse.fade_in - pulse.hold;
    return fading <= 0 ? 1 : std::max(1 - fading / pulse.fade_out, 0.0);
}

}  // namespace

Palette::Palette(std::shared_ptr<const Schedule> schedule, double time) : schedule_{std::move(schedule)} {
    const auto& tracks = schedule_->tracks;
    const auto count = tracks.ids.size();
    std::vector<const Step*> steps(count);
    for (Slot slot = 0; slot < count; ++slot) steps[slot] = &tracks.step_at(slot, time);
    std::vector<Walk::Visit> order;
    order.reserve(count);
    Walk walk{count};
    for (Slot slot = 0; slot < count; ++slot) walk.visit(slot, steps, order);

    sources_.resize(count);
    unpulsed_.resize(count);
    for (const auto [slot, source] : order) {
        sources_[slot] = source;
        unpulsed_[slot] = tracks.color(*steps[slot], source == no_slot ? nullptr : &unpulsed_[source], time);
    }

    colors_ = unpulsed_;
    find_live_pulses(time);
    if (live_.empty()) return;
    for (const auto [slot, source] : order) {
        if (source != no_slot && colors_[source].rgb != unpulsed_[source].rgb)
            colors_[slot] = tracks.color(*steps[slot], &colors_[source], time);
        colors_[slot].rgb = with_channel_pulses(colors_[slot].rgb, slot);
    }
}

void Palette::find_live_pulses(double time) {
    const auto& pulses = schedule_->pulses;
    first_live_.assign(colors_.size() + schedule_->groups.size(), no_pulse);
    const auto unfired = std::ranges::upper_bound(pulses, time, {}, [](const auto& timed) { return timed.pulse.at; });
    for (auto index = static_cast<std::size_t>(unfired - pulses.begin()); index-- > 0;) {
        if (schedule_->block_ends[index / Schedule::pulses_per_block] <= time) {
            index -= index % Schedule::pulses_per_block;
        } else if (time < schedule_->pulse_ends[index]) {
            auto& first = first_live_[pulses[index].target];
            live_.push_back({static_cast<std::uint32_t>(index), first, strength(pulses[index].pulse, time)});
            first = static_cast<std::uint32_t>(live_.size() - 1);
        }
    }
}

Rgb Palette::pulsed(const Rgb& beneath, const LivePulse& live) const {
    const auto& [pulse, target, source] = schedule_->pulses[live.index];
    const Rgb goal = pulse.hsv ? adjust(source == no_slot ? beneath : unpulsed_[source].rgb, *pulse.hsv) : pulse.rgb;
    return mix(beneath, goal, live.strength);
}

Rgb Palette::with_channel_pulses(Rgb rgb, Slot slot) const {
    for (auto live = first_live_[slot]; live != no_pulse; live = live_[live].next) rgb = pulsed(rgb, live_[live]);
    return rgb;
}

Color Palette::finish(Color color, const Object& object, Parts part) const {
    std::vector<std::uint32_t> reaching;
    for (const GroupId group : object.groups) {
        const auto found = schedule_->groups.find(group);
        if (found == schedule_->groups.end()) continue;
        for (auto live = first_live_[found->second]; live != no_pulse; live = live_[live].next) {
            const Parts parts = schedule_->pulses[live_[live].index].pulse.parts;
            if (parts == Parts::both || parts == part) reaching.push_back(live);
        }
    }
    if (reaching.size() > 1) {
        std::ranges::sort(reaching, std::greater{});
        reaching.erase(std::unique(reaching.begin(), reaching.end()), reaching.end());
    }
    for (const auto live : reaching) color.rgb = pulsed(color.rgb, live_[live]);
    color.rgb = adjust(color.rgb, part == Parts::main ? object.main_hsv : object.detail_hsv);
    return color;
}

Color Palette::channel(ChannelId channel) const {
    const Slot slot = schedule_->tracks.slot_of(channel);
    return slot == no_slot ? Color{} : colors_[slot];
}

ChannelId Palette::link(ChannelId channel) const {
    const Slot slot = schedule_->tracks.slot_of(channel);
    return slot == no_slot || sources_[slot] == no_slot ? 0 : schedule_->tracks.ids[sources_[slot]];
}

Color Palette::main(const Object& object) const { return finish(channel(object.main), object, Parts::main); }

Color Palette::detail(const Object& object) const {
    if (object.detail != id::lighter) return finish(channel(object.detail), object, Parts::detail);
    const Rgb rgb = with_channel_pulses(lighter(main(object).rgb), schedule_->tracks.slot_of(id::lighter));
    return finish({rgb}, object, Parts::detail);
}

}  // namespace limn::color
