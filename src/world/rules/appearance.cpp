#include <algorithm>

#include "world/data/lines.hpp"
#include "world/rules/queries.hpp"
#include "world/rules/step.hpp"

namespace limn::world {
namespace {

constexpr Point parking_spot{-100, -100};

std::uint32_t skin_color(const State& state, std::size_t player) {
    const auto& tones = state.data->skin_tones;
    const auto index = static_cast<std::size_t>(state.progress.players[player].skin);
    return state.players[player].has_skin_tone && index < tones.size() ? tones[index] : no_palette[2];
}

void dress(const State& state, Event& event, std::size_t player) {
    const auto* outfit = worn_by(state, player, Slot::outfit);
    event.sheet = outfit != nullptr && outfit->sheet != nullptr ? outfit->sheet : event.kind->sheet;
    event.outfit_palette = outfit == nullptr ? std::nullopt : outfit->palette;
    if (event.palette) event.palette->back() = skin_color(state, player);
    if (event.outfit_palette && outfit->shows_skin) event.outfit_palette->back() = skin_color(state, player);
}

void animate(Event& event, const Player& player) {
    constexpr int rows[] = {0, 1, 0, 2};
    constexpr float phases_per_second = 6;
    const int phase = static_cast<int>(player.walk_clock * phases_per_second) % 4;
    event.cell = {player.facing, rows[phase]};
    if (phase % 2 == 1) event.position.y -= 1.F / tile_size;
}

void shift(float& tiles, double by) { tiles = coordinate(tiles + static_cast<float>(by)); }

void set_palette(Event& event, std::optional<Palette> palette) {
    event.palette = palette;
    event.alpha = 255;
}

Palette player_palette(const GameData& data, const Arguments& arguments) {
    if (const auto player = arguments.player(0)) return data.player_palettes[*player + 1];
    return arguments.integer(0) < 0 ? data.player_palettes[0] : fallback_palette;
}

}  // namespace

void run_event_command(const State& state, Event& event, Op op, const Arguments& arguments) {
    const auto player = arguments.player(0);
    switch (op) {
        case Op::go_on_player:
            event.position =
                player && state.players[*player].joined ? state.progress.players[*player].position : parking_spot;
            return;
        case Op::move_event:
            shift(event.position.x, arguments.number(0));
            return shift(event.position.y, arguments.number(1));
        case Op::set_texture_rect:
            if (arguments.integer(0) >= 0) event.cell.column = arguments.integer(0);
            if (arguments.integer(1) >= 0) event.cell.row = arguments.integer(1);
            return;
        case Op::set_view:
            event.view = arguments.integer(0);
            return;
        case Op::set_palette_player:
            return set_palette(event, player_palette(*state.data, arguments));
        case Op::reset_palette:
            event.outfit_palette.reset();
            return set_palette(event, std::nullopt);
        case Op::set_alpha:
            event.alpha = static_cast<std::uint8_t>(std::clamp(truncated(arguments.number(0) * 255 / 100), 0, 255));
            return;
        case Op::texture_with_player:
        case Op::animate_with_player:
            if (player) dress(state, event, *player);
            if (player && op == Op::animate_with_player) animate(event, state.players[*player]);
            return;
        default:
            return;
    }
}

}  // namespace limn::world
