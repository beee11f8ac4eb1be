#include <algorithm>

#include "world/rules/queries.hpp"
#include "world/rules/step.hpp"

namespace limn::world {
namespace {

using Phase = Loop::Phase;

Next play_world(Step& step, Loop& loop) {
    auto& state = step.state;
    if (!state.progress.map.empty()) {
        loop.phase = Phase::ask_for_menu;
        move_players(step);
        start_contacts(state);
        return Next::again;
    }
    loop.phase = Phase::change_map;
    if (state.teleport || std::exchange(step.initialized, true)) return Next::end_step;
    start_script(state, fixed::initialization);
    return Next::again;
}

Next play_menu(Step& step, Loop& loop) {
    auto& state = step.state;
    if (is_playing_song(state))
        state.menus.back().closing = !play_song(step, state.battles.back());
    else if (!work_menu(step, loop))
        return Next::again;

    loop.phase = Phase::tick;
    if (!state.menus.back().closing) return Next::again;
    state.menus.pop_back();
    step.presses = {};
    return Next::done;
}

Next play(Step& step, Loop& loop) {
    if (loop.of == Loop::Of::world) return play_world(step, loop);
    if (loop.of == Loop::Of::menu) return play_menu(step, loop);
    loop.phase = Phase::tick;
    step.presses = {};
    return step.state.steps >= loop.until ? Next::done : Next::again;
}

void start_ticks(Step& step) {
    auto& state = step.state;
    // A step may pass through the frames of several loops, yet events tick once in it.
    if (!state.menus.empty() &&
        std::exchange(step.ticked_menu, state.menus.back().cast.id) != state.menus.back().cast.id)
        start_pass(state, state.menus.back().cast, Trigger::on_tick);
    if (!is_playing_song(state) && std::exchange(step.ticked_map, state.cast.id) != state.cast.id)
        start_pass(state, state.cast, Trigger::on_tick);
}

Next advance(Step& step, Loop& loop) {
    auto& state = step.state;
    switch (loop.phase) {
        case Phase::change_map:
            loop.phase = Phase::play;
            if (!is_playing_song(state)) change_map(step);
            return Next::again;
        case Phase::play:
            return play(step, loop);
        case Phase::ask_for_menu:
            loop.phase = Phase::tick;
            if (step.presses.by_anyone(Action::back) || std::ranges::none_of(state.players, &Player::joined))
                start_script(state, fixed::open_menu);
            return Next::again;
        case Phase::tick:
            loop.phase = Phase::end;
            start_ticks(step);
            return Next::again;
        case Phase::end:
            break;
    }
    loop.phase = Phase::change_map;
    return Next::end_step;
}

Next advance(Step& step, Arriving& /*arriving*/) {
    put_players_at_arrival(step.state);
    sort_events(step.state.cast);
    return Next::done;
}

}  // namespace

void run_tasks(Step& step) {
    auto& tasks = step.state.tasks;
    while (!tasks.empty()) {
        const auto next = std::visit([&](auto& task) { return advance(step, task); }, tasks.back());
        if (next == Next::end_step) break;
        if (next == Next::done) tasks.pop_back();
    }
    // A dialogue in the middle of a map change is shown over the place that the players are going to.
    put_players_at_arrival(step.state);
    sort_events(step.state.cast);
}

}  // namespace limn::world
