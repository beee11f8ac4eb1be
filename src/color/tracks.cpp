#include "color/tracks.hpp"

#include <algorithm>
#include <utility>

namespace limn::color {

Slot Tracks::slot_of(ChannelId channel) const {
    const auto found = slots.find(channel);
    return found == slots.end() ? no_slot : found->second;
}

const Step& Tracks::step_at(Slot slot, double time) const {
    // Not std::upper_bound: after a seek its branches cannot be predicted, and they would cost most of the frame.
    auto last = firsts[slot];
    for (auto count = firsts[slot + 1] - last; count > 1; count -= count / 2)
        last += starts[last + count / 2] <= time ? count / 2 : 0;
    return steps[last];
}

Color Tracks::color(const Step& step, const Color* source, double time) const {
    Color to = step.own;
    if (source != nullptr) {
        to.rgb = step.is_lbg ? light_background(source->rgb, p1, lbg) : adjust(source->rgb, step.hsv);
        if (step.copy_opacity) to.opacity = source->opacity;
    }
    if (!step.fading(time)) return to;
    const double f = (time - step.start) / step.duration;
    return {mix(step.from.rgb, to.rgb, f), mix(step.from.opacity, to.opacity, f), to.blending};
}

std::vector<Slot> Walk::visit(Slot start, const std::vector<const Step*>& steps, std::vector<Visit>& order) {
    Slot next = start;
    for (; next != no_slot && marks_[next] == Mark::fresh; next = steps[next]->link) {
        marks_[next] = Mark::on_path;
        path_.push_back(next);
    }

    std::vector<Slot> cycle;
    if (next != no_slot && marks_[next] == Mark::on_path) {
        cycle.assign(std::ranges::find(path_, next), path_.end());
        for (const Slot slot : cycle) {
            if (steps[slot]->is_lbg) continue;
            marks_[slot] = Mark::done;
            order.push_back({slot, no_slot});
        }
    }
    for (; !path_.empty(); path_.pop_back()) {
        const Slot slot = path_.back();
        if (std::exchange(marks_[slot], Mark::done) != Mark::done) order.push_back({slot, steps[slot]->link});
    }
    return cycle;
}

bool Walk::forget(Slot slot) { return std::exchange(marks_[slot], Mark::fresh) != Mark::fresh; }

}  // namespace limn::color
