#include <algorithm>

#include "world/data/geometry.hpp"
#include "world/rules/step.hpp"

namespace limn::world {
namespace {

/// In order, for each event and player.
constexpr Trigger contact_tests[] = {Trigger::player_tile, Trigger::player_contact, Trigger::player_interaction,
                                     Trigger::player_tile};

EventId add_to(Cast& cast, const Placement& placement) {
    const auto& kind = *placement.kind;
    cast.order.push_back(static_cast<std::uint32_t>(cast.events.size()));
    cast.events.push_back({.kind = &kind,
                           .position = placement.position,
                           .variables = placement.variables,
                           .sheet = kind.sheet,
                           .cell = kind.cell,
                           .view = kind.view,
                           .palette = kind.palette});
    return {cast.id, cast.order.back()};
}

template <class Wanted>
std::vector<std::uint32_t> events_where(const Cast& cast, Wanted wanted) {
    std::vector<std::uint32_t> events;
    for (const auto index : cast.order)
        if (wanted(*cast.events[index].kind)) events.push_back(index);
    return events;
}

void start_thread(State& state, Call call, bool is_tick) {
    Thread thread{.is_tick = is_tick};
    thread.calls.reserve(2);  // Most triggers call one script.
    thread.calls.push_back(std::move(call));
    state.tasks.emplace_back(std::move(thread));
}

bool passes_test(const Step& step, Contacts& contacts, const Event& event, std::size_t player, std::size_t test) {
    const auto position = step.state.progress.players[player].position;
    if (test == 0) contacts.near = is_near(position, event.position, step.data.settings.reach);
    if (test + 1 == std::size(contact_tests)) return is_on_tile(position, event.position);
    return contacts.near &&
           (contact_tests[test] != Trigger::player_interaction || step.presses.by(player, Action::interact));
}

}  // namespace

Cast make_cast(std::uint32_t id, std::span<const Placement> placements) {
    Cast cast{id};
    cast.events.reserve(placements.size());
    for (const auto& placement : placements) add_to(cast, placement);
    return cast;
}

Call add_event(State& state, const Placement& placement) {
    return {placement.kind->on(Trigger::on_load), add_to(state.cast, placement), placement.variables};
}

Event* find_event(State& state, EventId id) {
    auto* cast = &state.cast;
    for (auto& menu : state.menus)
        if (menu.cast.id == id.cast) cast = &menu.cast;
    return cast->id == id.cast && id.index < cast->events.size() ? &cast->events[id.index] : nullptr;
}

void sort_events(Cast& cast) {
    const auto key = [&](std::uint32_t index) {
        return std::pair{cast.events[index].kind->layer, cast.events[index].position.y};
    };
    if (!std::ranges::is_sorted(cast.order, {}, key)) std::ranges::stable_sort(cast.order, {}, key);
}

void start_pass(State& state, const Cast& cast, Trigger trigger) {
    auto events = events_where(cast, [&](const EventKind& kind) { return kind.on(trigger) != nullptr; });
    // An event whose script is held up by a menu does not start it again from under that menu.
    for (const auto& task : state.tasks)
        if (const auto* outer = std::get_if<Pass>(&task))
            if (outer->cast == cast.id && outer->trigger == trigger && outer->next > 0)
                std::erase(events, outer->events[outer->next - 1]);
    if (!events.empty()) state.tasks.emplace_back(Pass{cast.id, trigger, std::move(events)});
}

Next advance(Step& step, Pass& pass) {
    auto& state = step.state;
    while (pass.next < pass.events.size()) {
        const EventId id{pass.cast, pass.events[pass.next++]};
        auto* event = find_event(state, id);
        if (event == nullptr || !event->kind->on(pass.trigger)) continue;
        const bool is_tick = pass.trigger == Trigger::on_tick;
        if (is_tick && event->wakes_at > state.steps) continue;
        if (is_tick && !event->sleeping.empty())
            state.tasks.emplace_back(Thread{std::exchange(event->sleeping, {}), true});
        else
            start_thread(state, {event->kind->on(pass.trigger), id, event->variables}, is_tick);
        return Next::again;
    }
    return Next::done;
}

void start_contacts(State& state) {
    const auto has_test = [](const EventKind& kind) {
        return std::ranges::any_of(contact_tests, [&](Trigger trigger) { return kind.on(trigger) != nullptr; });
    };
    state.tasks.emplace_back(Contacts{state.cast.id, events_where(state.cast, has_test)});
}

Next advance(Step& step, Contacts& contacts) {
    auto& state = step.state;
    for (; contacts.pair < contacts.events.size() * player_count; ++contacts.pair, contacts.test = 0) {
        const auto player = contacts.pair % player_count;
        if (!state.players[player].joined) continue;
        const EventId id{contacts.cast, contacts.events[contacts.pair / player_count]};
        const auto* event = find_event(state, id);
        while (event != nullptr && contacts.test < std::size(contact_tests)) {
            const auto test = contacts.test++;
            const auto& script = event->kind->on(contact_tests[test]);
            if (!passes_test(step, contacts, *event, player, test) || !script) continue;
            Call call{script, id, event->variables};
            call.variables[0] = static_cast<float>(player + 1);
            start_thread(state, std::move(call), false);
            return Next::again;
        }
    }
    return Next::done;
}

}  // namespace limn::world
