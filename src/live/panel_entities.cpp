#include <algorithm>

#include "live/panels.hpp"
#include "scene/by_entity.hpp"

namespace limn::live {
namespace {

using scene::Index;

template <class T>
std::string id_in(const std::vector<T>& list, Index index) {
    return index >= list.size() ? "none" : list[index].id.empty() ? "inline" : list[index].id;
}

using Components = std::vector<std::pair<std::string, std::string>>;

Components components_of(const scene::Project& project, const scene::SceneDesc& scene, Index index) {
    constexpr const char* figure_names[] = {"sprite", "text", "shape", "world", "canvas"};
    static_assert(std::size(figure_names) == std::variant_size_v<decltype(scene::FigureDesc::content)>);
    const scene::EntityDesc& entity = scene.entities[index];
    Components list;
    if (entity.mesh != scene::none) list.emplace_back("mesh", id_in(project.meshes, entity.mesh));
    for (const auto& figure : parts_of(scene.figures, index)) {
        const auto* words = std::get_if<scene::TextFigure>(&figure.content);
        list.emplace_back(figure_names[figure.content.index()],
                          words && !words->parts.empty() ? words->parts[0].text.substr(0, 40) : "");
    }
    if (entity.shader != scene::inherited) list.emplace_back("shader", id_in(project.shaders, entity.shader));
    for (const Index texture : entity.textures)
        if (texture < project.textures.size()) list.emplace_back("texture", id_in(project.textures, texture));
    for (const auto& logic : parts_of(scene.logics, index)) {
        list.emplace_back("logic", logic.name);
        for (const auto& argument : logic.arguments) list.back().second += ' ' + argument.text;
    }
    if (entity.tint != (entity.parent == scene::none ? scene::none : scene.entities[entity.parent].tint))
        list.emplace_back("color", fmt::format("layer {}", scene.tints[entity.tint].layer));
    if (const auto& at = entity.transform[3]; entity.transform != glm::mat4{1})
        list.emplace_back("transform", fmt::format("at {:.4g} {:.4g} {:.4g}", at.x, at.y, at.z));
    return list;
}

std::string name_of(const scene::SceneDesc& scene, Index entity) {
    const auto labels = parts_of(scene.labels, entity);
    return labels.empty()           ? fmt::format("entity {}", entity + 1)
           : labels[0].name.empty() ? labels[0].id
                                    : labels[0].name;
}

void show_range(Desk& desk, const scene::SceneDesc& scene, Index begin, Index end);

void show_entity(Desk& desk, const scene::SceneDesc& scene, Index index) {
    ImGui::PushID(static_cast<int>(index));
    if (bool active = scene.entities[index].active; ImGui::Checkbox("##active", &active)) {
        desk.engine.tuning().flip(scene, index);
        desk.wants_retune = true;
    }
    hint("active");
    ImGui::SameLine();
    const bool open = ImGui::TreeNode("entity", "%s", name_of(scene, index).c_str());
    const auto components = components_of(*desk.engine.project(), scene, index);
    if (open) {
        for (const auto& [name, detail] : components) show_row(name, detail);
        show_range(desk, scene, index + 1, scene.entities[index].end);
        ImGui::TreePop();
    } else if (!components.empty()) {
        ImGui::SameLine();
        dim_text(components[0].first + ' ' + components[0].second);
    }
    ImGui::PopID();
}

/// A crowd of siblings is folded into pages, so that only those opened cost anything.
void show_range(Desk& desk, const scene::SceneDesc& scene, Index begin, Index end) {
    constexpr std::size_t page = 200;
    std::vector<Index> siblings;
    for (Index at = begin; at < end; at = scene.entities[at].end) siblings.push_back(at);
    const bool paged = siblings.size() > page;
    for (std::size_t first = 0; first < siblings.size(); first += page) {
        const auto last = std::min(first + page, siblings.size());
        if (paged && !ImGui::TreeNode(fmt::format("{} to {}", first + 1, last).c_str())) continue;
        for (auto i = first; i < last; ++i) show_entity(desk, scene, siblings[i]);
        if (paged) ImGui::TreePop();
    }
}

}  // namespace

void show_entities(Desk& desk) {
    bool any = false;
    for (const auto& scene : desk.engine.project()->scenes) {
        if (scene.id.empty()) continue;
        any = true;
        ImGui::PushID(scene.id.c_str());
        if (ImGui::CollapsingHeader(("Scene " + scene.id).c_str(), ImGuiTreeNodeFlags_DefaultOpen))
            show_range(desk, scene, 0, static_cast<Index>(scene.entities.size()));
        ImGui::PopID();
    }
    if (!any) dim_text("This project has no scene.");
}

}  // namespace limn::live
