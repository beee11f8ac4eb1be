#include "color/replay.hpp"

#include <set>
#include <utility>

#include "color/limits.hpp"

namespace limn::color {
namespace {

bool can_change(ChannelId channel) { return channel > 0 && !is_computed(channel); }

void assign_slots(const Description& description, Tracks& tracks) {
    const auto mention = [&](ChannelId channel) {
        if (channel > 0 && tracks.slots.try_emplace(channel).second) tracks.ids.push_back(channel);
    };
    for (const auto& special : special_channels) mention(special.value);
    for (const auto& channel : description.channels) {
        mention(channel.id);
        mention(channel.definition.copy);
    }
    for (const auto& trigger : description.triggers) {
        mention(trigger.channel);
        mention(trigger.definition.copy);
    }
    for (const auto& pulse : description.pulses) {
        if (!pulse.on_group) mention(pulse.target);
        mention(pulse.source);
    }
    std::ranges::sort(tracks.ids);
    for (Slot slot = 0; slot < tracks.ids.size(); ++slot) tracks.slots[tracks.ids[slot]] = slot;
}

Step make_step(const Description& description, const Tracks& tracks, const Channel& channel) {
    const auto& definition = channel.definition;
    const auto& player = definition.player == Player::p1 ? description.p1 : description.p2;
    return {.link = tracks.slot_of(definition.copy),
            .copy_opacity = definition.copy_opacity,
            .is_lbg = channel.id == id::lbg,
            .own = {definition.player == Player::none ? definition.rgb : player, definition.opacity, channel.blending},
            .hsv = definition.hsv};
}

/// Each channel's first step, followed by room for those of its triggers.
Tracks lay_out(const Description& description) {
    Tracks tracks{.p1 = description.p1, .lbg = description.lbg};
    assign_slots(description, tracks);
    tracks.firsts.assign(tracks.ids.size() + 1, 1);
    for (const auto& trigger : description.triggers)
        if (can_change(trigger.channel)) ++tracks.firsts[tracks.slot_of(trigger.channel)];
    std::exclusive_scan(tracks.firsts.begin(), tracks.firsts.end(), tracks.firsts.begin(), 0U);

    tracks.steps.resize(tracks.firsts.back());
    const auto define = [&](const Channel& channel) {
        tracks.steps[tracks.firsts[tracks.slot_of(channel.id)]] = make_step(description, tracks, channel);
    };
    for (const ChannelId channel : tracks.ids) define(default_channel(channel));
    for (const auto& channel : description.channels)
        if (can_change(channel.id)) define(channel);
    return tracks;
}

/// Keeps each colour until something it depends on changes, so that a long chain is not walked for every trigger.
class Replayer {
public:
    explicit Replayer(const Description& description)
        : description_{description},
          tracks_{lay_out(description)},
          walk_{tracks_.ids.size()},
          colors_(tracks_.ids.size()),
          readers_(tracks_.ids.size()),
          listed_under_(tracks_.ids.size(), no_slot) {
        for (Slot slot = 0; slot < tracks_.ids.size(); ++slot) current_.push_back(&tracks_.steps[tracks_.firsts[slot]]);
    }

    Replay run(std::size_t most_links) && {
        for (Slot slot = 0; slot < current_.size(); ++slot) note(resolve(slot), std::nullopt);
        for (const auto index : firing_order(description_.triggers)) {
            if (description_.triggers[index].at != time_) advance_to(description_.triggers[index].at);
            fire(index);
            if (links_followed_ > most_links) return {.finished = false};
        }
        advance_to(time_);
        for (const auto& step : tracks_.steps) tracks_.starts.push_back(step.start);
        return {std::move(tracks_), std::move(cycles_)};
    }

private:
    /// Brings the colour of a channel up to date, and returns the cycle that this came upon.
    std::vector<Slot> resolve(Slot start) {
        order_.clear();
        auto cycle = walk_.visit(start, current_, order_);
        links_followed_ += order_.size();
        for (const auto [slot, source] : order_) {
            const Step& step = *current_[slot];
            colors_[slot] = tracks_.color(step, source == no_slot ? nullptr : &colors_[source], time_);
            if (step.fading(time_)) fading_.push_back(slot);
            if (step.link != no_slot && std::exchange(listed_under_[slot], step.link) != step.link)
                readers_[step.link].push_back(slot);
        }
        return cycle;
    }

    void forget(Slot changed) {
        for (stale_.push_back(changed); !stale_.empty();) {
            const Slot slot = stale_.back();
            stale_.pop_back();
            if (!walk_.forget(slot)) continue;
            for (const Slot reader : readers_[slot]) {
                if (listed_under_[reader] != slot) continue;
                listed_under_[reader] = no_slot;
                stale_.push_back(reader);
            }
            readers_[slot].clear();
        }
    }

    void fire(std::size_t index) {
        const auto& trigger = description_.triggers[index];
        if (!can_change(trigger.channel)) return;
        const Slot slot = tracks_.slot_of(trigger.channel);
        const Step& before = *current_[slot];
        Step& step = tracks_.steps[static_cast<std::size_t>(&before - tracks_.steps.data()) + 1];
        step = make_step(description_, tracks_,
                         {trigger.channel, trigger.definition, trigger.blending.value_or(before.own.blending)});
        step.start = time_;
        if (trigger.duration > 0) {
            resolve(slot);
            step.from = colors_[slot];
            step.duration = trigger.duration;
        }
        if (step.link != no_slot && step.link != before.link) relinks_.push_back(index);
        current_[slot] = &step;
        forget(slot);
    }

    /// Looks for cycles only once all the triggers of an instant have fired: two channels may swap roles in one.
    void advance_to(double time) {
        const auto slot_of = [&](std::size_t index) { return tracks_.slot_of(description_.triggers[index].channel); };
        for (const auto index : relinks_) forget(slot_of(index));
        for (const auto index : relinks_) closers_[slot_of(index)] = index;
        for (const auto index : relinks_) {
            auto cycle = resolve(slot_of(index));
            std::optional<std::size_t> closer;
            for (const Slot slot : cycle)
                if (const auto found = closers_.find(slot); found != closers_.end())
                    closer = std::max(closer.value_or(0), found->second);
            if (closer) note(cycle, closer);
        }
        for (const auto index : relinks_) closers_.erase(slot_of(index));
        relinks_.clear();

        for (const Slot slot : fading_) forget(slot);
        fading_.clear();
        time_ = time;
    }

    void note(const std::vector<Slot>& slots, std::optional<std::size_t> trigger) {
        if (slots.empty() || cycles_.size() >= limits::cycles_listed) return;
        std::vector<ChannelId> loop(slots.size());
        std::ranges::transform(slots, loop.begin(), [&](Slot slot) { return tracks_.ids[slot]; });
        const auto lead_with = [&](ChannelId first) {
            std::rotate(loop.begin(), std::ranges::find(loop, first), loop.end());
        };
        lead_with(std::ranges::min(loop, {}, [](ChannelId channel) { return std::pair{channel == id::lbg, channel}; }));
        if (!seen_.insert(loop).second) return;
        if (trigger) lead_with(description_.triggers[*trigger].channel);
        cycles_.push_back({std::move(loop), trigger});
    }

    const Description& description_;
    Tracks tracks_;
    double time_ = std::numeric_limits<double>::lowest();
    std::vector<const Step*> current_;
    Walk walk_;
    std::vector<Walk::Visit> order_;
    std::size_t links_followed_ = 0;

    std::vector<Color> colors_;               ///< Valid for the channels that the walk has visited.
    std::vector<std::vector<Slot>> readers_;  ///< The channels whose kept colour depends on each one.
    std::vector<Slot> listed_under_;          ///< Which list of readers each is in; its entries in others are old.
    std::vector<Slot> fading_;                ///< Kept colours that hold for this instant only.
    std::vector<Slot> stale_;

    std::vector<std::size_t> relinks_;  ///< The triggers of this instant that gave a channel a new link.
    std::unordered_map<Slot, std::size_t> closers_;
    std::set<std::vector<ChannelId>> seen_;
    std::vector<Cycle> cycles_;
};

}  // namespace

Replay replay(const Description& description, std::size_t most_links) { return Replayer{description}.run(most_links); }

}  // namespace limn::color
