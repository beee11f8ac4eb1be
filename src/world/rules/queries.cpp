#include "world/rules/queries.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "world/data/lines.hpp"

namespace limn::world {
namespace {

using Text = std::optional<std::string>;

/// The entry that a tag's number, counted from 1, stands for.
template <class List>
auto* numbered(const List& list, int number) {
    return number >= 1 && number <= std::ssize(list) ? &list[static_cast<std::size_t>(number - 1)] : nullptr;
}

Text key_label(const GameData& data, const std::optional<Key>* key) {
    if (key == nullptr || !*key) return std::nullopt;
    const auto name = key_names()[static_cast<std::size_t>(**key)];
    const auto coded = keys_by_code();
    const auto code = static_cast<std::size_t>(std::ranges::find(coded, name) - coded.begin());
    return code < std::min(coded.size(), data.key_labels.size()) ? data.key_labels[code] : std::string{name};
}

Text pad_label(const GameData& data, const std::optional<int>* button) {
    if (button == nullptr || !*button) return std::nullopt;
    const auto* label = numbered(data.pad_labels, **button + 1);
    return label == nullptr ? std::to_string(**button) : *label;
}

Text player_text(const State& state, const Button& button, std::size_t player) {
    const auto& bindings = state.bindings[player];
    if (button.match == Match::key) return key_label(*state.data, numbered(bindings.keys, button.number));
    if (button.match == Match::pad_button) return pad_label(*state.data, numbered(bindings.buttons, button.number));
    const auto* item = worn_by(state, player, button.match == Match::outfit ? Slot::outfit : Slot::instrument);
    return item == nullptr ? Text{} : item->title;
}

Text battle_text(const GameData& data, const Battle& battle, const Button& button) {
    if (button.match == Match::ally_stat || button.match == Match::enemy_stat) {
        const auto stats = button.match == Match::ally_stat ? std::array{battle.health, battle.attack}
                                                            : std::array{battle.enemy_health, battle.enemy_attack};
        const auto* stat = numbered(stats, button.number);
        return stat == nullptr ? Text{} : std::to_string(truncated(*stat));
    }
    const auto* offer = numbered(battle.offers, button.number);
    const auto* song = offer == nullptr ? nullptr : find(data.songs, *offer);
    return song == nullptr ? Text{} : song->heading[index_of(button.match) - index_of(Match::song_name)];
}

Text matched_text(const State& state, const Button& button) {
    const auto& settings = state.data->settings;
    switch (button.match) {
        case Match::none:
        case Match::option:
            return std::nullopt;
        case Match::outfit:
        case Match::instrument:
        case Match::key:
        case Match::pad_button:
            return owner_of(button) ? player_text(state, button, *owner_of(button)) : Text{};
        case Match::stat:
            if (button.number == 1) return fmt::format("{}{}", settings.health_label, band_stats(state).health);
            if (button.number == 2) return fmt::format("{}{}%", settings.attack_label, band_stats(state).attack);
            return std::nullopt;
        default:
            return state.battles.empty() ? Text{} : battle_text(*state.data, state.battles.back(), button);
    }
}

bool continues_option(const Button& button) { return button.match == Match::option && button.access != 0; }

}  // namespace

const Item* worn_by(const State& state, std::size_t player, Slot slot) {
    return find(state.data->items, state.progress.players[player].worn[index_of(slot)]);
}

Stats band_stats(const State& state) {
    double health = state.data->settings.health;
    double attack = state.data->settings.attack;
    for (std::size_t player = 0; player < player_count; ++player)
        for (const auto slot : {Slot::instrument, Slot::outfit})
            if (const auto* item = worn_by(state, player, slot); item != nullptr && state.players[player].joined) {
                health += item->health;
                attack += item->attack;
            }
    return {truncated(health), truncated(attack)};
}

bool is_playing_song(const State& state) { return !state.menus.empty() && state.menus.back().purpose == Purpose::song; }

std::optional<std::size_t> owner_of(const Button& button) {
    if (button.access > static_cast<int>(player_count)) return std::nullopt;
    return static_cast<std::size_t>(std::max(button.access, 1) - 1);
}

std::optional<std::size_t> selector_of(const State& state, const OpenMenu& menu, std::size_t button) {
    while (continues_option(menu.layout.buttons[button])) --button;
    for (auto player = player_count; player-- > 0;)
        if (state.players[player].joined && menu.cursors[player] == button) return player;
    return std::nullopt;
}

std::string text_of(const State& state, const OpenMenu& menu, std::size_t button) {
    const auto& shown = menu.layout.buttons[button];
    if (shown.match == Match::option)
        return (selector_of(state, menu, button) && !continues_option(shown) ? option_mark : option_indent) +
               shown.text;
    return matched_text(state, shown).value_or(shown.text);
}

}  // namespace limn::world
