#include "world/rules/summary.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "world/rules/queries.hpp"

namespace limn::world {

Summary summarize(const Game& game) {
    const auto& state = game.state();
    const auto& progress = state.progress;
    const auto stats = band_stats(state);
    Summary summary{.map = progress.map,
                    .variables = progress.variables,
                    .named_variables = progress.named_variables,
                    .health = stats.health,
                    .attack = stats.attack,
                    .inventory = progress.inventory,
                    .songs = progress.songs,
                    .music = state.music};
    for (std::size_t i = 0; i < player_count; ++i) {
        const auto& player = progress.players[i];
        summary.players[i] = {.x = player.position.x,
                              .y = player.position.y,
                              .joined = state.players[i].joined,
                              .faces_left = state.players[i].facing == 1,
                              .skin = player.skin,
                              .instrument = player.worn[index_of(Slot::instrument)],
                              .outfit = player.worn[index_of(Slot::outfit)]};
    }
    for (const auto& menu : state.menus) summary.menus.push_back(menu.name);
    for (std::size_t i = 0; !state.menus.empty() && i < state.menus.back().layout.buttons.size(); ++i) {
        auto text = text_of(state, state.menus.back(), i);
        std::ranges::replace(text, '$', ' ');
        if (!trim(text).empty()) summary.text.emplace_back(trim(text));
    }
    if (!state.battles.empty()) {
        const auto& battle = state.battles.back();
        summary.battle = {battle.enemy,
                          battle.enemy_health,
                          battle.health,
                          battle.offers,
                          is_playing_song(state) ? battle.song_name : "",
                          battle.accuracy,
                          battle.flawless};
    }
    return summary;
}

}  // namespace limn::world
