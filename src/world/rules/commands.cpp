#include <algorithm>

#include "world/data/catalog.hpp"
#include "world/rules/step.hpp"

namespace limn::world {
namespace {

/// The variable that a command sets, with its number worked out.
Argument target_of(const Arguments& arguments) {
    const auto& first = arguments.list[0];
    if (first.from == Argument::From::named_variable) return first;
    return {.number = static_cast<double>(arguments.integer(0))};
}

void add_to_variable(State& state, const Arguments& arguments) {
    const auto target = target_of(arguments);
    set_variable(state, target, value_of(state, target) + arguments.integer(1));
}

void talk(Step& step, std::span<const Argument> words, Prose prose) {
    open_menu(step, {.name = fixed::dialogue,
                     .purpose = Purpose::dialogue,
                     .lines = dialogue_lines(step.data, words, prose),
                     .is_said = prose == Prose::paragraph});
}

void ask(Step& step, const Arguments& arguments) {
    const std::span words{arguments.list};
    OpenMenu menu{.name = fixed::dialogue,
                  .purpose = Purpose::dialogue,
                  .lines = dialogue_lines(step.data, words.subspan(1, 1), Prose::paragraph),
                  .is_said = true,
                  .answer = target_of(arguments)};
    add_options(step, menu, words.subspan(2));
    set_variable(step.state, menu.answer, 0);
    open_menu(step, std::move(menu));
}

void teleport(State& state, const Arguments& arguments) {
    Teleport teleport{arguments.text(0)};
    if (const auto position = arguments.point(1); position.x >= 0 && position.y >= 0) teleport.position = position;
    request_teleport(state, std::move(teleport));
}

void equip(State& state, const Arguments& arguments) {
    const auto& name = arguments.text(0);
    const auto* item = find(state.data->items, name);
    if (item == nullptr) return;
    add_once(state.progress.inventory, name);
    for (std::size_t player = 0; player < player_count; ++player)
        if (arguments.integer(1, -1) < 0 || arguments.player(1) == player)
            state.progress.players[player].worn[index_of(item->slot)] = name;
}

void wear_next(State& state, std::size_t player, Slot slot) {
    const auto& inventory = state.progress.inventory;
    auto& worn = state.progress.players[player].worn[index_of(slot)];
    const auto current = std::ranges::find(inventory, worn);
    const auto first = current == inventory.end() ? 0 : static_cast<std::size_t>(current - inventory.begin()) + 1;
    for (std::size_t i = 0; i < inventory.size(); ++i) {
        const auto& name = inventory[(first + i) % inventory.size()];
        if (const auto* item = find(state.data->items, name); item != nullptr && item->slot == slot) {
            worn = name;
            return;
        }
    }
}

void next_skin_tone(State& state, std::size_t player) {
    auto& skin = state.progress.players[player].skin;
    skin = skin >= 0 && skin < std::ssize(state.data->skin_tones) - 1 ? skin + 1 : 0;
    state.players[player].has_skin_tone = true;
}

void play_sound(Step& step, const Arguments& arguments) {
    if (const auto* file = find(step.data.sounds, arguments.text(0)))
        step.effects.sounds.push_back(sound_of(step.data, *file, arguments.number(1, 1), arguments.number(2, 100)));
}

void start_anew(State& state) {
    state.progress = {.map = state.progress.map};
    const auto first = state.players[0];
    state.players = {};
    if (state.data->settings.players == 1) state.players[0] = {.joined = true, .pad = first.pad};
    request_teleport(state, {.map = fixed::exit_map, .saves = false});
}

void resume_save(Step& step) {
    auto& state = step.state;
    if (!state.saved) return;
    load_progress(state, *state.saved);
    const auto map = normal_name(state.saved->map);
    request_teleport(state, {map});
    if (!step.data.maps.contains(map))
        report_once(step, {.severity = Severity::warning,
                           .code = "missing-reference",
                           .message = "the save was made on the map '" + map + "', which the game does not have"});
}

void print(std::string& out, Op op, const Arguments& arguments) {
    for (std::size_t i = 0; i < arguments.list.size(); ++i)
        out += op == Op::print ? arguments.text(i) + ' ' : std::to_string(arguments.integer(i));
    out += '\n';
}

}  // namespace

void run_game_command(Step& step, Op op, const Arguments& arguments) {
    auto& state = step.state;
    // clang-format off
    switch (op) {
        case Op::saved_var_set: return set_variable(state, target_of(arguments), arguments.number(1));
        case Op::saved_var_add: return add_to_variable(state, arguments);
        case Op::dialogue: return talk(step, arguments.list, Prose::lines);
        case Op::say: return talk(step, arguments.list, Prose::paragraph);
        case Op::choice: return ask(step, arguments);
        case Op::open_menu: return open_menu(step, {arguments.text(0)});
        case Op::start_battle: return start_battle(state, arguments.text(0));
        case Op::teleport_players: return teleport(state, arguments);
        case Op::equip_player: return equip(state, arguments);
        case Op::play_bgm: return play_music(state, arguments.text(0));
        case Op::play_sound: return play_sound(step, arguments);
        case Op::save_new: return start_anew(state);
        case Op::save_load: return resume_save(step);
        case Op::exit: return save_and_quit(state, step.effects);
        case Op::print:
        case Op::display: return print(step.effects.printed, op, arguments);
        // clang-format on
        case Op::add_equipment:
            if (step.data.items.contains(arguments.text(0))) add_once(state.progress.inventory, arguments.text(0));
            return;
        case Op::add_music:
            return add_once(state.progress.songs, arguments.text(0));
        case Op::change_player_equipment:
            if (const auto player = arguments.player(0))
                wear_next(state, *player, static_cast<Slot>(arguments.integer(1)));
            return;
        case Op::change_player_skin_tone:
            if (const auto player = arguments.player(0)) next_skin_tone(state, *player);
            return;
        case Op::change_fullscreen:
            step.effects.toggle_fullscreen = !step.effects.toggle_fullscreen;
            return;
        default:
            return;
    }
}

}  // namespace limn::world
