#include "world/data/commands.hpp"

namespace limn::world {
namespace {

constexpr Command command_table[] = {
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

constexpr Command condition_table[] = {
    {"comparison", "value operator value", Op::comparison, Reach::flow},
    {"is_player_connected", "player", Op::is_player_connected, Reach::flow},
    {"has_equipment", "item", Op::has_equipment, Reach::flow},
    {"has_music", "song", Op::has_music, Reach::flow},
};

}  // namespace

std::span<const Command> commands() { return command_table; }
std::span<const Command> conditions() { return condition_table; }

}  // namespace limn::world
