#include "color/cycles.hpp"

#include <fmt/core.h>

#include "color/limits.hpp"
#include "color/replay.hpp"

namespace limn::color {

std::optional<std::vector<Cycle>> find_cycles(const Description& description) {
    const auto copies = [](const auto& item) { return item.definition.copy > 0; };
    if (std::ranges::none_of(description.channels, copies) && std::ranges::none_of(description.triggers, copies))
        return std::vector<Cycle>{};
    auto replayed = replay(description, limits::links_followed);
    if (!replayed.finished) return std::nullopt;
    return std::move(replayed.cycles);
}

void check_links(const Description& description, Report& report, Span whole,
                 const std::function<Span(const Cycle&)>& place_of, const std::function<std::string(ChannelId)>& name) {
    const auto cycles = find_cycles(description);
    if (!cycles) {
        report.error("limit", whole,
                     fmt::format("these colour triggers follow more than {} copy links", limits::links_followed),
                     "shorten the chains of copies, or put fewer triggers on them");
        return;
    }
    for (const auto& cycle : *cycles) {
        std::string loop;
        for (const ChannelId channel : cycle.channels) loop += name(channel) + " -> ";
        const auto when = cycle.trigger ? fmt::format("from {:g} s, ", description.triggers[*cycle.trigger].at) : "";
        report.warning("copy-cycle", place_of(cycle),
                       fmt::format("{}channels copy each other in a loop: {}{}", when, loop, name(cycle.channels[0])),
                       "remove one of the copies; until then each of them shows its own colour");
    }
}

}  // namespace limn::color
