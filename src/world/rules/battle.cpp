#include <algorithm>
#include <cmath>

#include "world/rules/queries.hpp"
#include "world/rules/step.hpp"

namespace limn::world {
namespace {

constexpr std::size_t offer_count = 3;
constexpr int won = 0;
constexpr int lost = 1;

const Song* playable(const GameData& data, const std::string& name) {
    const auto* song = find(data.songs, name);
    return song == nullptr || song->notes.empty() ? nullptr : song;
}

Next end_battle(State& state, int result) {
    state.progress.variables[0] = result;
    state.battles.pop_back();
    state.music.clear();
    ++state.music_take;
    if (state.map != nullptr) play_music(state, state.map->music);
    return Next::done;
}

Next offer_songs(Step& step, Battle& battle) {
    auto& state = step.state;
    auto& offers = battle.offers = state.progress.songs;
    if (offers.empty() && state.started_on_map) {
        for (const auto& song : step.data.songs) offers.push_back(song.first);
        std::ranges::sort(offers);
    }
    const bool has_menu = step.data.menus.contains(fixed::song_choice);
    const auto is_silent = [&](const std::string& name) { return playable(step.data, name) == nullptr; };
    if (std::ranges::all_of(offers, is_silent)) {
        report_once(step, {.severity = Severity::warning,
                           .code = "no-songs",
                           .message = "the band has no song to play against '" + battle.enemy + "'",
                           .help = "give it one with add_music before the battle"});
        return end_battle(state, lost);
    }
    // With no menu to choose from, the first offer is played.
    if (!has_menu) std::erase_if(offers, is_silent);
    for (std::size_t i = 0; i < std::min(offer_count, offers.size()); ++i)
        std::swap(offers[i], offers[i + random_below(state, offers.size() - i)]);
    offers.resize(std::min(offer_count, offers.size()));

    state.progress.variables[0] = has_menu ? -1 : 0;
    open_menu(step, {fixed::song_choice, Purpose::song_choice});
    return Next::again;
}

bool start_song(Step& step, Battle& battle) {
    const auto choice = static_cast<std::size_t>(step.state.progress.variables[0]);
    const auto* song = choice < battle.offers.size() ? playable(step.data, battle.offers[choice]) : nullptr;
    if (song == nullptr) return false;

    battle.song_name = battle.offers[choice];
    battle.song = *song;
    std::size_t entries = 0;
    for (std::size_t player = 0; player < player_count; ++player) {
        const bool plays = step.state.players[player].joined;
        battle.parts[player] = {std::vector<bool>(plays ? song->notes.size() : 0)};
        entries += plays ? song->notes.size() + song->rests : 0;
    }
    battle.clock = -step.data.settings.lead_in;
    battle.note_share = 1 / static_cast<float>(std::max<std::size_t>(entries, 1));
    battle.accuracy = 0;
    battle.flawless = entries > 0;
    open_menu(step, {fixed::song_tracks, Purpose::song});
    return true;
}

void sound_note(Step& step, std::size_t player, const Note& note) {
    const auto* instrument = worn_by(step.state, player, Slot::instrument);
    const auto* file = instrument == nullptr ? nullptr : find(step.data.sounds, instrument->sound);
    if (file == nullptr) return;
    step.effects.sounds.push_back(sound_of(step.data, *file, note.pitch, instrument->volume));
    step.effects.sounds.back().voice = static_cast<int>(player * lane_count + note.lane) + 1;
}

void strike(Step& step, Battle& battle, std::size_t player, std::size_t lane) {
    const double window = step.data.settings.hit_window;
    auto& part = battle.parts[player];
    for (auto i = part.next; i < part.taken.size(); ++i) {
        const auto& note = battle.song.notes[i];
        const double early = note.due - battle.clock;
        if (early > window) break;
        if (part.taken[i] || note.lane != lane || early < -window) continue;
        part.taken[i] = true;
        battle.accuracy += static_cast<float>(1 - std::abs(early) / window) * battle.note_share;
        sound_note(step, player, note);
        return;
    }
    battle.flawless = false;
    battle.accuracy -= battle.note_share;
}

}  // namespace

std::size_t random_below(State& state, std::size_t count) {
    // SplitMix64, which gives the same numbers everywhere.
    auto bits = state.random += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30U) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27U) * 0x94D049BB133111EBU;
    return (bits ^ bits >> 31U) % count;
}

void start_battle(State& state, const std::string& enemy) {
    const auto* known = find(state.data->enemies, enemy);
    const auto foe = known == nullptr ? Enemy{} : *known;
    const auto band = band_stats(state);
    play_music(state, foe.music);
    state.battles.push_back({enemy, static_cast<float>(foe.health), static_cast<float>(foe.attack),
                             static_cast<float>(band.health), static_cast<float>(band.attack)});
    state.tasks.emplace_back(Fight{});
}

Next advance(Step& step, Fight& fight) {
    auto& battle = step.state.battles.back();
    const auto phase = std::exchange(fight.phase, Fight::Phase::offer);
    if (phase == Fight::Phase::offer) {
        fight.phase = Fight::Phase::play;
        return offer_songs(step, battle);
    }
    if (phase == Fight::Phase::play) {
        if (start_song(step, battle)) fight.phase = Fight::Phase::score;
        return Next::again;
    }
    const float damage = battle.song.damage * battle.accuracy + (battle.flawless ? battle.song.bonus : 0);
    battle.enemy_health -= std::max(damage * battle.attack / 100, 0.F);
    battle.health -= battle.enemy_attack;
    if (battle.enemy_health <= 0) return end_battle(step.state, won);
    return battle.health <= 0 ? end_battle(step.state, lost) : Next::again;
}

bool play_song(Step& step, Battle& battle) {
    battle.clock += step_seconds;
    bool notes_remain = false;
    for (std::size_t player = 0; player < player_count; ++player) {
        auto& part = battle.parts[player];
        for (std::size_t lane = 0; lane < lane_count && part.next < part.taken.size(); ++lane)
            if (step.presses.actions[player][index_of(Action::note_left) + lane]) strike(step, battle, player, lane);

        for (; part.next < part.taken.size(); ++part.next) {
            if (part.taken[part.next]) continue;
            if (battle.song.notes[part.next].due - battle.clock >= -step.data.settings.hit_window) break;
            battle.flawless = false;
        }
        notes_remain = notes_remain || part.next < part.taken.size();
    }
    return notes_remain;
}

}  // namespace limn::world
