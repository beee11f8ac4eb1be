#pragma once

#include <cstdint>
#include <string_view>

namespace limn::world {

/// What an instruction does. All but the first two have a row in a table below.
enum class Op : std::uint8_t {
    nothing,
    jump,
    comparison,
    is_player_connected,
    has_equipment,
    has_music,
    call_script,
    saved_var_set,
    saved_var_add,
    dialogue,
    say,
    choice,
    wait,
    open_menu,
    start_battle,
    teleport_players,
    place_event,
    add_equipment,
    add_music,
    equip_player,
    change_player_equipment,
    change_player_skin_tone,
    play_bgm,
    play_sound,
    save_new,
    save_load,
    change_fullscreen,
    exit,
    print,
    display,
    go_on_player,
    move_event,
    set_texture_rect,
    set_view,
    set_palette_player,
    reset_palette,
    set_alpha,
    texture_with_player,
    animate_with_player,
};

/// How far a command's work reaches.
enum class Reach : std::uint8_t {
    flow,   ///< It picks what runs next, or adds an event.
    event,  ///< It changes the running event, and does nothing without one.
    waits,  ///< It holds the script until something ends.
    game,   ///< Anything else. A reload that rebuilds events leaves out these and those that wait.
};

struct Command {
    std::string_view name;
    /// One word for each argument. `[word]` is optional and `word...` repeats. A kind of file names one of that kind;
    /// `text`, `variable`, `operator` and `slot` are what they say; any other word is a number.
    std::string_view arguments;
    Op op = Op::nothing;
    Reach reach = Reach::game;
};

/// These two tables drive the script reader, its messages and the test of the documentation.
inline constexpr Command commands[] = {
    {"call_script", "script", Op::call_script, Reach::flow},
    {"saved_var_set", "variable value", Op::saved_var_set},
    {"saved_var_add", "variable value", Op::saved_var_add},
    {"dialogue", "text...", Op::dialogue, Reach::waits},
    {"say", "text...", Op::say, Reach::waits},
    {"choice", "variable text text...", Op::choice, Reach::waits},
    {"wait", "seconds", Op::wait, Reach::waits},
    {"open_menu", "menu", Op::open_menu, Reach::waits},
    {"start_battle", "enemy", Op::start_battle, Reach::waits},
    {"teleport_players", "map x y", Op::teleport_players},
    {"place_event", "event [x] [y] [value...]", Op::place_event, Reach::flow},
    {"add_equipment", "item", Op::add_equipment},
    {"add_music", "song", Op::add_music},
    {"equip_player", "item [player]", Op::equip_player},
    {"change_player_equipment", "player slot", Op::change_player_equipment},
    {"change_player_skin_tone", "player", Op::change_player_skin_tone},
    {"play_bgm", "music", Op::play_bgm},
    {"play_sound", "sound [pitch] [volume]", Op::play_sound},
    {"save_new", "", Op::save_new},
    {"save_load", "", Op::save_load},
    {"change_fullscreen", "", Op::change_fullscreen},
    {"exit", "", Op::exit},
    {"print", "[text...]", Op::print},
    {"display", "[value...]", Op::display},
    {"go_on_player", "player", Op::go_on_player, Reach::event},
    {"move_event", "dx dy", Op::move_event, Reach::event},
    {"set_texture_rect", "column row", Op::set_texture_rect, Reach::event},
    {"set_view", "player", Op::set_view, Reach::event},
    {"set_palette_player", "player", Op::set_palette_player, Reach::event},
    {"reset_palette", "", Op::reset_palette, Reach::event},
    {"set_alpha", "percent", Op::set_alpha, Reach::event},
    {"texture_with_player", "player", Op::texture_with_player, Reach::event},
    {"animate_with_player", "player", Op::animate_with_player, Reach::event},
};

inline constexpr Command conditions[] = {
    {"comparison", "value operator value", Op::comparison, Reach::flow},
    {"is_player_connected", "player", Op::is_player_connected, Reach::flow},
    {"has_equipment", "item", Op::has_equipment, Reach::flow},
    {"has_music", "song", Op::has_music, Reach::flow},
};

}  // namespace limn::world
