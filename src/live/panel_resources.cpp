#include <fmt/format.h>

#include "live/panels.hpp"
#include "world/rules/summary.hpp"

namespace limn::live {
namespace {

template <class T, class Describe>
void show_list(const char* title, const std::vector<T>& list, const Describe& describe) {
    if (list.empty() || !ImGui::CollapsingHeader(fmt::format("{0} ({1})###{0}", title, list.size()).c_str(),
                                                 ImGuiTreeNodeFlags_DefaultOpen))
        return;
    ImGuiListClipper in_view;
    in_view.Begin(static_cast<int>(list.size()));
    while (in_view.Step())
        for (auto item = list.begin() + in_view.DisplayStart; item != list.begin() + in_view.DisplayEnd; ++item)
            show_row(item->id.empty() ? "inline" : item->id, describe(*item));
}

std::string files_of(const scene::ShaderDesc& shader) {
    std::string names;
    for (const auto& unit : shader.units) names += std::filesystem::path{unit.path}.filename().native() + ' ';
    return names;
}

}  // namespace

void show_resources(Desk& desk) {
    const scene::Project& project = *desk.engine.project();
    const Size window = desk.timeline->input().size;
    show_list("Shaders", project.shaders, files_of);
    show_list("Textures", project.textures, [](const scene::TextureDesc& texture) {
        return texture.image ? size_text(texture.image->size) : texture.framebuffer != scene::none ? "framebuffer" : "";
    });
    show_list("Framebuffers", project.framebuffers, [&](const auto& each) { return size_text(each.size_in(window)); });
    show_list("Meshes", project.meshes,
              [](const auto& each) { return fmt::format("{} vertices", each.mesh->drawn_count()); });
    show_list("Atlases", project.atlases, [](const auto& each) {
        return fmt::format("{} sprites, {} fonts", each.atlas->sprites.size(), each.atlas->fonts.size());
    });
    show_list("Colours", project.colors,
              [](const auto& each) { return fmt::format("{} channels", each.description->channels.size()); });
    show_list("Worlds", project.worlds, [](const auto& each) { return size_text(each.data->settings.screen); });
}

void show_game(Desk& desk) {
    const world::Summary game = summarize(*desk.engine.game());
    show_row("map", game.map.empty() ? "the title" : game.map);
    for (std::size_t i = 0; i < game.players.size(); ++i)
        if (const auto& player = game.players[i]; player.joined)
            show_row(fmt::format("player {}", i + 1), fmt::format("{:.2f}, {:.2f}", player.x, player.y));
    show_row("health", std::to_string(game.health));
    show_row("attack", std::to_string(game.attack));
    show_row("inventory", fmt::to_string(fmt::join(game.inventory, ", ")));
    show_row("songs", fmt::to_string(fmt::join(game.songs, ", ")));
    show_row("menus", fmt::to_string(fmt::join(game.menus, ", ")));
    if (game.battle)
        show_row("battle", fmt::format("{}, health {:.0f}", game.battle->enemy, game.battle->enemy_health));
    if (!ImGui::CollapsingHeader("Variables", ImGuiTreeNodeFlags_DefaultOpen)) return;
    for (const auto& [name, value] : game.named_variables) show_row(name, std::to_string(value));
    for (std::size_t i = 0; i < game.variables.size(); ++i)
        if (game.variables[i] != 0) show_row(std::to_string(i), std::to_string(game.variables[i]));
    dim_text("All others are 0.");
}

}  // namespace limn::live
