#include "stage/worlds.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "world/view/draw.hpp"

namespace limn::stage {
namespace {

constexpr double ticks_a_second = 60;

void label_saves(Effects& effects, std::size_t first, std::size_t world) {
    for (auto& save : std::span{effects.saves}.subspan(first)) save.name = fmt::format("{}/{}", world, save.name);
}

}  // namespace

Worlds::Worlds(const scene::Project& project, const Starter& start, const Worlds* earlier) : project_{&project} {
    for (scene::Index i = 0; i < project.worlds.size(); ++i) {
        const scene::WorldDesc& desc = project.worlds[i];
        auto& play = plays_.emplace_back();
        if (!desc.data || desc.whole_map) continue;
        for (std::size_t j = 0; earlier && j < earlier->plays_.size(); ++j) {
            const scene::WorldDesc& was = earlier->project_->worlds[j];
            if (!earlier->plays_[j] || was.id != desc.id || was.map != desc.map ||
                was.data->folder != desc.data->folder)
                continue;
            play = earlier->plays_[j];
            if (was.data != desc.data) play->game.reload(desc.data);
        }
        if (play) continue;
        world::Start from = start ? start(i) : world::Start{};
        from.map = desc.map;
        play = Play{world::Game{desc.data, from}};
    }
}

void Worlds::step(const Input& input, std::span<const Vec2> pointers, Effects& effects) {
    const auto due = static_cast<std::int64_t>(std::floor(input.time * ticks_a_second + 1e-4)) + 1;
    for (std::size_t i = 0; i < plays_.size(); ++i) {
        if (!plays_[i]) continue;
        auto& [game, ticks, unseen] = *plays_[i];
        Controls controls = input.controls;
        controls.mouse_x = pointers[i].x;
        controls.mouse_y = static_cast<float>(game.data().settings.screen.height) - pointers[i].y;
        controls.keys = unseen.keys |= controls.keys;
        controls.buttons = unseen.buttons |= controls.buttons;
        const auto first_save = effects.saves.size();
        for (ticks = std::min(ticks.value_or(due - 1), due); *ticks < due; ++*ticks) {
            game.tick(controls, effects);
            unseen = {};
        }
        label_saves(effects, first_save, i);
    }
}

void Worlds::quit(Effects& effects) {
    for (std::size_t i = 0; i < plays_.size(); ++i) {
        const auto first_save = effects.saves.size();
        if (plays_[i]) plays_[i]->game.quit(effects);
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
