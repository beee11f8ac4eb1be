#include "color/timeline.hpp"

#include <cmath>

#include "color/replay.hpp"
#include "color/schedule.hpp"

namespace limn::color {
namespace {

void add_pulses(const std::vector<Pulse>& pulses, Schedule& schedule) {
    const auto& tracks = schedule.tracks;
    for (const auto index : firing_order(pulses)) {
        Pulse pulse = pulses[index];
        if (pulse.target <= 0) continue;
        for (double* time : {&pulse.fade_in, &pulse.hold, &pulse.fade_out}) *time = std::max(*time, 0.0);
        const auto unused = static_cast<Slot>(tracks.ids.size() + schedule.groups.size());
        const Slot target = pulse.on_group ? schedule.groups.try_emplace(pulse.target, unused).first->second
                                           : tracks.slot_of(pulse.target);
        schedule.pulses.push_back({pulse, target, tracks.slot_of(pulse.source)});
    }
}

void end_pulses(Schedule& schedule) {
    std::vector<double> cuts(schedule.tracks.ids.size() + schedule.groups.size(), std::numeric_limits<double>::max());
    schedule.pulse_ends.resize(schedule.pulses.size());
    schedule.block_ends.resize(schedule.pulses.size() / Schedule::pulses_per_block + 1);
    for (auto index = schedule.pulses.size(); index-- > 0;) {
        const auto& [pulse, target, source] = schedule.pulses[index];
        const double natural_end = pulse.at + pulse.fade_in + pulse.hold + pulse.fade_out;
        schedule.pulse_ends[index] = std::min(natural_end - instant, cuts[target]);
        auto& block_end = schedule.block_ends[index / Schedule::pulses_per_block];
        block_end = std::max(block_end, schedule.pulse_ends[index]);
        schedule.end = std::max(schedule.end, std::min(natural_end, cuts[target]));
        if (pulse.exclusive) cuts[target] = pulse.at;
    }
}

Schedule make_schedule(const Description& description) {
    Schedule schedule{.tracks = replay(description).tracks};
    if (description.loop > 0) schedule.loop = description.loop;
    const auto& tracks = schedule.tracks;
    for (Slot slot = 0; slot < tracks.ids.size(); ++slot) {
        const Step& last = tracks.steps[tracks.firsts[slot + 1] - 1];
        schedule.end = std::max(schedule.end, last.start + last.duration);
    }
    add_pulses(description.pulses, schedule);
    end_pulses(schedule);
    return schedule;
}

/// Rounded to an instant, so that a trigger falls on the same frame of every lap.
double time_in_lap(double seconds, double loop) {
    const double laps = std::floor((seconds + instant) / loop);
    if (laps == 0) return seconds;
    const double per_second = std::round(1 / instant);
    return std::max(std::round((seconds - laps * loop) * per_second) / per_second, 0.0);
}

}  // namespace

Timeline::Timeline(const Description& description)
    : schedule_{std::make_shared<const Schedule>(make_schedule(description))} {}

Palette Timeline::at(double seconds) const {
    return {schedule_, schedule_->loop ? time_in_lap(seconds, *schedule_->loop) : seconds};
}

std::span<const ChannelId> Timeline::channels() const { return schedule_->tracks.ids; }

bool Timeline::animated() const { return schedule_->end > 0; }

double Timeline::duration() const { return schedule_->loop.value_or(schedule_->end); }

}  // namespace limn::color
