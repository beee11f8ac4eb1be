#include "world/rules/game.hpp"

#include "world/data/catalog.hpp"
#include "world/rules/queries.hpp"
#include "world/rules/step.hpp"

namespace limn::world {
namespace {

constexpr std::size_t joke_title_odds = 4;

/// Makes the events again, and runs `on_load` and one `on_tick` for their look alone, so that even a paused game is
/// drawn right.
void rebuild_events(State& state) {
    // Each cast keeps its id, so that a script that is waiting finds its event again.
    state.cast = make_cast(state.cast.id, state.map == nullptr ? std::span<const Placement>{} : state.map->events);
    for (auto& menu : state.menus) {
        lay_out_menu(*state.data, menu);
        menu.cast = make_cast(menu.cast.id, menu.layout.events);
    }
    // The rest of that loading will add its events a second time.
    state.events_stale = is_arriving(state);

    Effects ignored;
    Step step{.state = state, .data = *state.data, .effects = ignored, .rebuilding = true};
    // Set aside, so that no event counts as busy.
    auto waiting = std::exchange(state.tasks, {});
    if (state.map != nullptr) {
        load_events(state);
        run_tasks(step);
        for (const auto& added : state.added) {
            const auto* kind = find(step.data.events, added.name);
            auto on_load = kind == nullptr ? Call{} : add_event(state, {kind, added.position, added.variables});
            if (on_load.script) state.tasks.emplace_back(Thread{{std::move(on_load)}});
            run_tasks(step);
        }
    }
    step.places_events = false;
    start_pass(state, state.cast, Trigger::on_tick);
    for (const auto& menu : state.menus) {
        start_pass(state, menu.cast, Trigger::on_tick);
        start_pass(state, menu.cast, Trigger::on_load);
        run_tasks(step);
    }
    run_tasks(step);
    state.tasks = std::move(waiting);
}

}  // namespace

Game::Game(Shared<GameData> data, const Start& start) : state_{.data = std::move(data), .random = start.seed} {
    const auto& titles = state_.data->titles;
    if (random_below(state_, joke_title_odds) == 0 && !titles.empty())
        state_.joke_title = random_below(state_, titles.size());

    Report reported_on_loading;
    const auto bindings = read_bindings(reported_on_loading.add_source({}, start.bindings), reported_on_loading);
    state_.own_bindings = bindings.has_value();
    state_.bindings = bindings.value_or(state_.data->bindings);
    state_.saved = read_save(reported_on_loading.add_source({}, start.save), reported_on_loading);
    if (state_.saved) load_progress(state_, *state_.saved);

    const auto name = normal_name(start.map);
    if (const auto* map = find(state_.data->maps, name)) {
        request_teleport(state_, {name, starting_point(*state_.data, name, *map)});
        state_.players[0].joined = true;
        state_.started_on_map = true;
    }
    state_.tasks.emplace_back(Loop{});
}

void Game::tick(const Controls& controls, Effects& effects) {
    Step step{.state = state_, .data = *state_.data, .effects = effects};
    const bool escapes = controls.held("Escape") && !state_.previous.held("Escape");
    take_input(step, controls);
    if (escapes)
        quit(effects);
    else
        run_tasks(step);
    if (state_.events_stale && !is_arriving(state_)) rebuild_events(state_);
    ++state_.steps;
    restate(effects);
}

void Game::restate(Effects& effects) const {
    const auto& settings = data().settings;
    const auto* file = find(data().music, state_.music);
    const float volume = is_playing_song(state_) ? settings.song_music_volume : settings.music_volume;
    effects.music = {file == nullptr ? "" : *file, volume / 100, state_.music_take};
    const auto joke = state_.joke_title;
    effects.title = joke && *joke < data().titles.size() ? data().titles[*joke] : settings.title;
}

void Game::reload(Shared<GameData> data) {
    if (data == state_.data) return;
    const auto music_before = state_.map == nullptr ? "" : state_.map->music;
    state_.data = std::move(data);
    if (!state_.own_bindings) state_.bindings = state_.data->bindings;

    state_.map = find(state_.data->maps, state_.progress.map);
    if (state_.map != nullptr && state_.map->music != music_before && state_.battles.empty())
        play_music(state_, state_.map->music);
    rebuild_events(state_);
    state_.reported.clear();
}

void Game::quit(Effects& effects) { save_and_quit(state_, effects); }

}  // namespace limn::world
