#include <bit>

#include "world/data/font.hpp"
#include "world/rules/queries.hpp"
#include "world/rules/step.hpp"

namespace limn::world {
namespace {

bool is_open_to(const Button& button, std::size_t player) { return button.access <= 0 || owner_of(button) == player; }

void move_cursor(OpenMenu& menu, std::size_t player, bool forward) {
    const auto count = menu.layout.buttons.size();
    auto at = menu.cursors[player].value_or(forward ? count - 1 : 0);
    for (std::size_t tried = 0; tried < count; ++tried) {
        at = (at + (forward ? 1 : count - 1)) % count;
        if (!is_open_to(menu.layout.buttons[at], player)) continue;
        menu.cursors[player] = at;
        return;
    }
}

const Button* clicked_button(const Step& step, const OpenMenu& menu, MouseButton with) {
    if (!step.presses.clicks[index_of(with)]) return nullptr;
    for (std::size_t i = 0; i < menu.layout.buttons.size(); ++i) {
        const auto& button = menu.layout.buttons[i];
        const float x = step.mouse.x - static_cast<float>(to_pixels(button.position.x));
        const float y = step.mouse.y - static_cast<float>(to_pixels(button.position.y));
        if (x >= 0 && y >= 0 && y < tile_size && x < text_width(step.data.font, text_of(step.state, menu, i)))
            return &button;
    }
    return nullptr;
}

/// The button that a player, or after the players the mouse, activates.
const Button* take_turn(const Step& step, OpenMenu& menu, std::size_t player) {
    if (player == player_count) return clicked_button(step, menu, MouseButton::left);
    if (step.presses.by(player, Action::down)) move_cursor(menu, player, true);
    if (step.presses.by(player, Action::up)) move_cursor(menu, player, false);
    const auto cursor = menu.cursors[player];
    return cursor && step.presses.by(player, Action::interact) ? &menu.layout.buttons[*cursor] : nullptr;
}

std::optional<Rebinding> rebinding_of(const Button& button) {
    const auto player = owner_of(button);
    const auto action = static_cast<std::size_t>(button.number) - 1;
    if ((button.match != Match::key && button.match != Match::pad_button) || !player || action >= action_count)
        return std::nullopt;
    return Rebinding{*player, action, button.match == Match::pad_button};
}

/// Binds the first key or button pressed; with none, unbinds.
void bind(Step& step, Rebinding what) {
    auto& bindings = step.state.bindings[what.player];
    if (what.pad) {
        const auto buttons = step.presses.pad_buttons;
        bindings.buttons[what.action] = buttons == 0 ? std::nullopt : std::optional{std::countr_zero(buttons)};
    } else {
        bindings.keys[what.action].reset();
        for (auto key = key_names().size(); key-- > 0;)
            if (step.presses.keys[key]) bindings.keys[what.action] = static_cast<Key>(key);
    }
    step.state.own_bindings = true;
    step.effects.saves.push_back({bindings_file, write_bindings(step.state.bindings)});
}

void await_binding(Step& step, OpenMenu& menu) {
    const auto& presses = step.presses;
    const bool answered = menu.rebinding->pad ? presses.pad_buttons != 0 : presses.keys.any();
    const bool unbinds = presses.clicks[index_of(MouseButton::right)];
    if (answered || unbinds) bind(step, *menu.rebinding);
    // The other device gives up, so that nobody is left waiting for one they do not have.
    if (unbinds || presses.keys.any() || presses.pad_buttons != 0) menu.rebinding.reset();
}

void apply_tags(Step& step, OpenMenu& menu, const Button& button) {
    if (button.match == Match::song_name) set_variable(step.state, {}, button.number - 1.0);
    if (button.match == Match::option) set_variable(step.state, menu.answer, button.number);
    if (const auto rebinding = rebinding_of(button)) menu.rebinding = rebinding;
    if (button.closes && !turn_page(step.state, menu)) menu.closing = true;
}

}  // namespace

void lay_out_menu(const GameData& data, OpenMenu& menu) {
    const auto* described = find(data.menus, menu.name);
    menu.layout = described == nullptr ? Menu{} : *described;
    if (described == nullptr && menu.purpose != Purpose::song) menu.closing = true;
    if (menu.purpose == Purpose::dialogue) lay_out_dialogue(data, menu);
    for (auto& cursor : menu.cursors)
        if (cursor >= menu.layout.buttons.size()) cursor.reset();
}

void open_menu(Step& step, OpenMenu menu) {
    auto& state = step.state;
    lay_out_menu(step.data, menu);
    if (menu.closing) return;
    for (std::size_t i = 0; i < menu.layout.buttons.size(); ++i)
        for (std::size_t player = 0; player < player_count; ++player)
            if (const auto& button = menu.layout.buttons[i]; button.focused && is_open_to(button, player))
                menu.cursors[player] = i;
    menu.cast = make_cast(++state.casts_made, menu.layout.events);
    // The press that opened a menu does not also act in it. No press opens the title.
    if (!state.menus.empty() || !state.progress.map.empty()) step.presses = {};
    // A song's clock starts on the next step.
    state.tasks.emplace_back(
        Loop{Loop::Of::menu, menu.purpose == Purpose::song ? Loop::Phase::tick : Loop::Phase::change_map});
    start_pass(state, state.menus.emplace_back(std::move(menu)).cast, Trigger::on_load);
}

bool work_menu(Step& step, Loop& loop) {
    auto& menu = step.state.menus.back();
    if (const auto pressed = std::exchange(loop.pressed, std::nullopt)) {
        apply_tags(step, menu, *pressed);
    } else if (menu.rebinding) {
        await_binding(step, menu);
        return true;
    }
    while (loop.player <= player_count && !menu.closing) {
        const auto* button = take_turn(step, menu, loop.player++);
        if (button == nullptr) continue;
        loop.pressed = *button;
        start_script(step.state, button->script);
        return false;
    }
    loop.player = 0;

    if (const auto* button = clicked_button(step, menu, MouseButton::right))
        if (const auto rebinding = rebinding_of(*button)) bind(step, *rebinding);
    const auto& presses = step.presses;
    const bool goes_on = menu.is_said && presses.by_anyone(Action::interact);
    if ((goes_on || presses.by_anyone(Action::back)) && menu.purpose != Purpose::song_choice &&
        !turn_page(step.state, menu))
        menu.closing = true;
    return true;
}

}  // namespace limn::world
