#include <algorithm>

#include "world/rules/step.hpp"

namespace limn::world {
namespace {

constexpr auto leave = index_of(Action::leave);
using Strengths = std::array<float, action_count>;

bool has_button(std::uint32_t buttons, std::optional<int> button) { return button && (buttons >> *button & 1U) != 0; }

/// How hard each action is held, from 0 to 1.
Strengths strengths_of(const State& state, std::size_t player, const Controls& controls) {
    constexpr float full_speed_from = 0.2F;
    const auto& bindings = state.bindings[player];
    const auto claimed = state.players[player].pad;
    const auto pad = claimed ? controls.pads[*claimed] : Pad{};
    const Strengths tilts{-pad.y, -pad.x, pad.y, pad.x};

    Strengths strengths{};
    for (std::size_t action = 0; action < action_count; ++action) {
        const auto key = bindings.keys[action];
        if ((key && controls.held(*key)) || has_button(pad.buttons, bindings.buttons[action]))
            strengths[action] = 1;
        else if (tilts[action] * 100 >= state.data->settings.dead_zone)
            strengths[action] = std::min(tilts[action] / full_speed_from, 1.F);
    }
    return strengths;
}

void claim_pad(State& state, std::size_t pad, std::uint32_t new_buttons) {
    if (std::ranges::any_of(state.players, [&](const Player& player) { return player.pad == pad; })) return;
    const std::span seats{state.players.data(), state.data->settings.players};
    const auto player =
        std::ranges::find_if(seats, [&](const Player& seat) { return seats.size() == 1 ? !seat.pad : !seat.joined; });
    if (player == seats.end() || new_buttons == 0) return;
    player->joined = true;
    player->pad = pad;
}

void take_player_input(Step& step, std::size_t index, const Controls& controls, bool had_pad) {
    auto& state = step.state;
    auto& player = state.players[index];
    const auto now = strengths_of(state, index, controls);
    const auto before = strengths_of(state, index, state.previous);
    std::bitset<action_count> pressed;
    for (std::size_t action = 0; action < action_count; ++action) {
        pressed[action] = now[action] > 0 && before[action] == 0;
        if (action != leave && now[action] > 0) player.joined = true;
    }
    // The button that claims a pad may be its leave button.
    const bool leaves = pressed[leave] && had_pad == player.pad.has_value();
    if (leaves || (player.pad && !controls.pads[*player.pad].connected)) {
        player.joined = false;
        player.pad.reset();
    }
    const auto seats = state.data->settings.players;
    player.joined = index < seats && (player.joined || seats == 1);
    if (!player.joined) return;
    step.presses.actions[index] = pressed;
    std::copy_n(now.begin(), step.pushes[index].size(), step.pushes[index].begin());
}

}  // namespace

void take_input(Step& step, const Controls& controls) {
    auto& state = step.state;
    step.presses.keys = controls.keys & ~state.previous.keys;
    step.presses.clicks = controls.buttons & ~state.previous.buttons;
    step.mouse = {controls.mouse_x, static_cast<float>(step.data.settings.screen.height) - controls.mouse_y};

    // A key or button that is being bound does nothing else.
    const bool rebinding = !state.menus.empty() && state.menus.back().rebinding;
    const auto before = state.players;
    for (std::size_t pad = 0; pad < controls.pads.size(); ++pad) {
        if (!controls.pads[pad].connected) continue;
        const auto new_buttons = controls.pads[pad].buttons & ~state.previous.pads[pad].buttons;
        step.presses.pad_buttons |= new_buttons;
        if (!rebinding) claim_pad(state, pad, new_buttons);
    }
    for (std::size_t player = 0; player < player_count && !rebinding; ++player)
        take_player_input(step, player, controls, before[player].pad.has_value());
    state.previous = controls;
}

}  // namespace limn::world
