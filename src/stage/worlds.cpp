#include "stage/worlds.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "world/limits.hpp"
#include "world/view/draw.hpp"

namespace limn::stage {
namespace {

constexpr double ticks_a_second = 60;

void label_saves(Effects& effects, std::size_t first, std::size_t world) {
    for (auto& save : std::span{effects.saves}.subspan(first)) save.name = fmt::format("{}/{}", world, save.name);
}

bool is_played(const scene::WorldDesc& desc) { return desc.data && !desc.whole_map; }

bool is_same_game(const scene::WorldDesc& was, const scene::WorldDesc& desc) {
    return is_played(desc) && was.map == desc.map && was.data->folder == desc.data->folder;
}

Diagnostic jump_to(double time) {
    return {.severity = Severity::warning,
            .code = "time-jump",
            .message = fmt::format("a game cannot follow the time to {} seconds, so it moves on by one tick", time),
            .help = fmt::format("give the seconds since frame 0; a step may add from 0 to {} of them",
                                world::limits::step_length)};
}

}  // namespace

Worlds::Worlds(const scene::Project& project, const Starter& start, const Worlds* earlier) : project_{&project} {
    const auto kept = earlier ? earlier->kept_by(project) : std::vector<scene::Index>{};
    for (scene::Index i = 0; i < project.worlds.size(); ++i) {
        const scene::WorldDesc& desc = project.worlds[i];
        auto& play = plays_.emplace_back();
        if (earlier && kept[i] != scene::none) {
            play = earlier->plays_[kept[i]];
            play->game.reload(desc.data);
        } else if (is_played(desc)) {
            world::Start from = start ? start(i) : world::Start{};
            from.map = desc.map;
            play = Play{world::Game{desc.data, from}};
        }
    }
}

std::vector<scene::Index> Worlds::kept_by(const scene::Project& project) const {
    std::vector<scene::Index> kept(project.worlds.size(), scene::none);
    for (const bool renamed : {false, true})
        for (scene::Index j = 0; j < plays_.size(); ++j) {
            if (!plays_[j] || std::ranges::count(kept, j) > 0) continue;
            const scene::WorldDesc& was = project_->worlds[j];
            for (std::size_t i = 0; i < kept.size(); ++i) {
                const scene::WorldDesc& desc = project.worlds[i];
                if (kept[i] != scene::none || !is_same_game(was, desc) || (was.id != desc.id) != renamed) continue;
                kept[i] = j;
                break;
            }
        }
    return kept;
}

void Worlds::step(const Input& input, std::span<const Vec2> pointers, Effects& effects) {
    const double due = std::floor(input.time * ticks_a_second + 1e-4) + 1;
    bool jumped = false;
    for (std::size_t i = 0; i < plays_.size(); ++i) {
        if (!plays_[i]) continue;
        auto& [game, ticks, unseen] = *plays_[i];
        Controls controls = input.controls;
        controls.mouse_x = pointers[i].x;
        controls.mouse_y = static_cast<float>(game.data().settings.screen.height) - pointers[i].y;
        controls.keys = unseen.keys |= controls.keys;
        controls.buttons = unseen.buttons |= controls.buttons;

        const double owed = due - ticks.value_or(due - 1);
        const bool follows = owed >= 0 && owed <= world::limits::step_length * ticks_a_second;  // Not if it is NaN.
        jumped |= !follows;
        if (std::isfinite(due)) ticks = due;
        const auto first_save = effects.saves.size();
        for (int left = follows ? static_cast<int>(owed) : 1; left > 0; --left) {
            game.tick(controls, effects);
            unseen = {};
        }
        if (owed == 0) game.restate(effects);
        label_saves(effects, first_save, i);
    }
    if (jumped) effects.diagnostics.push_back(jump_to(input.time));
}

void Worlds::quit(Effects& effects, std::span<const scene::Index> kept) {
    for (scene::Index i = 0; i < plays_.size(); ++i) {
        const auto first_save = effects.saves.size();
        if (plays_[i] && std::ranges::count(kept, i) == 0) plays_[i]->game.quit(effects);
        label_saves(effects, first_save, i);
    }
}

void Worlds::draw(scene::Index index, const Canvas& canvas, const Colors& colors, double time, bool overlay) const {
    const scene::WorldDesc& desc = project_->worlds[index];
    std::vector<world::ColorOverride> overrides;
    overrides.reserve(desc.colors.size());
    for (const auto& [name, paint] : desc.colors) overrides.push_back({name, to_bytes(colors.of(paint))});
    const world::DrawOptions options{overlay != desc.overlay, overrides};
    if (plays_[index])
        world::draw(plays_[index]->game, canvas, options);
    else
        draw_map(*desc.data, desc.data->maps.at(desc.map), canvas, {desc.events, time, options});
}

bool Worlds::has_state() const {
    return std::ranges::any_of(plays_, [](const auto& play) { return play.has_value(); });
}

}  // namespace limn::stage
