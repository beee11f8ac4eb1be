#include <algorithm>

#include "core/text.hpp"
#include "world/data/catalog.hpp"
#include "world/rules/step.hpp"

namespace limn::world {
namespace {

void save_progress(State& state, Effects& effects) {
    if (state.progress.map.empty()) return;
    state.saved = state.progress;
    effects.saves.push_back({save_file, write_save(state.progress)});
}

void add_all(std::vector<std::string>& list, const std::vector<std::string>& names) {
    std::set<std::string> known{list.begin(), list.end()};
    for (const auto& written : names)
        if (const auto [name, is_new] = known.insert(normal_name(written)); is_new) list.push_back(*name);
}

}  // namespace

void add_once(std::vector<std::string>& list, const std::string& name) {
    // A blank name could not be read back from a save.
    if (!trim(name).empty() && std::ranges::find(list, name) == list.end()) list.push_back(name);
}

void request_teleport(State& state, Teleport teleport) {
    if (teleport.map == fixed::exit_map || state.data->maps.contains(teleport.map))
        state.teleport = std::move(teleport);
}

void change_map(Step& step) {
    auto& state = step.state;
    if (!state.teleport || std::exchange(step.changed_map, true)) return;
    const auto teleport = *state.teleport;
    state.teleport.reset();
    const bool exits = teleport.map == fixed::exit_map;
    if (exits && teleport.saves) save_progress(state, step.effects);

    state.progress.map = exits ? "" : teleport.map;
    state.map = find(step.data.maps, state.progress.map);
    state.cast = {};
    state.added.clear();
    if (state.map == nullptr) return;
    state.arrival = teleport.position;
    play_music(state, state.map->music);
    state.cast = make_cast(++state.casts_made, state.map->events);
    load_events(state);
}

void load_events(State& state) {
    sort_events(state.cast);
    // The last to be started runs first.
    state.tasks.emplace_back(Arriving{});
    start_script(state, fixed::load_map);
    start_pass(state, state.cast, Trigger::on_load);
}

bool is_arriving(const State& state) {
    return std::ranges::any_of(state.tasks, [](const Task& task) { return std::holds_alternative<Arriving>(task); });
}

void put_players_at_arrival(State& state) {
    if (const auto arrival = std::exchange(state.arrival, std::nullopt))
        for (auto& player : state.progress.players) player.position = *arrival;
}

void play_music(State& state, const std::string& name) {
    // A game that comes with no music at all still keeps track of what it would be playing.
    const auto& music = state.data->music;
    if (music.contains(name) || (music.empty() && !name.empty() && name != "none")) state.music = name;
}

Sound sound_of(const GameData& data, const std::string& file, double pitch, double volume) {
    constexpr double widest = 64;
    return {file, static_cast<float>(std::clamp(pitch, 1 / widest, widest)),
            static_cast<float>(std::clamp(volume / 100 * data.settings.sound_volume / 100, 0., widest))};
}

void load_progress(State& state, const Save& save) {
    auto& progress = state.progress;
    progress.variables = save.variables;
    progress.named_variables = save.named_variables;
    progress.players = save.players;
    for (auto& player : progress.players)
        for (auto& item : player.worn) item = normal_name(item);
    add_all(progress.inventory, save.inventory);
    add_all(progress.songs, save.songs);
    for (auto& player : state.players) player.has_skin_tone = true;
}

void save_and_quit(State& state, Effects& effects) {
    save_progress(state, effects);
    effects.quit = true;
}

}  // namespace limn::world
