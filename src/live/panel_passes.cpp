#include <algorithm>

#include "live/panels.hpp"

namespace limn::live {
namespace {

std::string pass_name(const scene::Project& project, std::size_t pass) {
    const scene::Index target = project.passes[pass].framebuffer;
    const char* unnamed = project.passes[pass].draws_to_window() ? "window" : "compute";
    return fmt::format("pass {}: {}", pass, target == scene::none ? unnamed : project.framebuffers[target].id);
}

void show_thumbnail(Desk& desk, gpu::Snapshot& snapshot, Layer layer) {
    const ImVec2 whole{static_cast<float>(snapshot.size().width), static_cast<float>(snapshot.size().height)};
    const float scale = std::min(em(11.8F) / whole.x, em(8) / whole.y);
    const ImVec2 size{std::max(whole.x * scale, em(1)), std::max(whole.y * scale, em(1))};
    const float density = ImGui::GetIO().DisplayFramebufferScale.x;
    const std::uintptr_t texture = desk.viewer.thumbnail(
        snapshot, {static_cast<int>(size.x * density), static_cast<int>(size.y * density)}, desk.marks);
    const bool picked = desk.picked == layer;
    ImGui::PushStyleColor(ImGuiCol_Button, picked ? notice_color : ImGui::GetStyleColorVec4(ImGuiCol_Button));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, picked ? notice_color : help_color);
    if (ImGui::ImageButton(std::bit_cast<ImTextureID>(texture), size, {0, 1}, {1, 0}, 2))
        desk.picked = picked ? std::nullopt : std::optional{layer};
    ImGui::PopStyleColor(2);
    hint(layer_name(desk, layer).c_str());
}

}  // namespace

std::string layer_name(Desk& desk, Layer layer) {
    const bool is_depth = desk.passes.records()[layer.pass].layers[layer.layer].is_depth();
    return pass_name(*desk.engine.project(), layer.pass) + (is_depth          ? ", depth"
                                                            : layer.layer > 0 ? fmt::format(", target {}", layer.layer)
                                                                              : "");
}

void show_passes(Desk& desk) {
    auto& records = desk.passes.records();
    dim_text("Click a picture to view and probe it.");
    for (std::size_t pass = 0; pass < records.size(); ++pass) {
        auto& [milliseconds, draw_calls, layers] = records[pass];
        ImGui::Separator();
        text(pass_name(*desk.engine.project(), pass));
        dim_text(fmt::format("{}{:.2f} ms, {} draw{}", layers.empty() ? "" : size_text(layers[0].size()) + ", ",
                             milliseconds, draw_calls, draw_calls == 1 ? "" : "s"));
        for (std::size_t layer = 0; layer < layers.size(); ++layer) {
            if (layer % 2 == 1) ImGui::SameLine();
            show_thumbnail(desk, layers[layer], {pass, layer});
        }
    }
}

}  // namespace limn::live
