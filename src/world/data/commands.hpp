#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace limn::world {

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
[[nodiscard]] std::span<const Command> commands();
[[nodiscard]] std::span<const Command> conditions();

}  // namespace limn::world
