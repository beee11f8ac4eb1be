#include <algorithm>

#include "live/panels.hpp"

namespace limn::live {
namespace {

void show_transport(Timeline& timeline) {
    if (ImGui::Button(timeline.paused() ? "Play" : "Pause", {em(4), 0})) timeline.toggle_pause();
    hint("F5");
    ImGui::PushButtonRepeat(true);
    for (const int frames : {-1, 1}) {
        ImGui::SameLine();
        if (ImGui::ArrowButton(frames < 0 ? "back" : "on", frames < 0 ? ImGuiDir_Left : ImGuiDir_Right))
            timeline.step(frames);
        hint(frames < 0 ? "One frame back (F6)" : "One frame on (F7)");
    }
    ImGui::PopButtonRepeat();
    ImGui::SameLine();
    ImGui::SetNextItemWidth(em(9));
    ImGui::SliderFloat("##speed", &timeline.speed, 0.1F, 10, "speed %.1f",
                       ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp);
    ImGui::SameLine();
    dim_text(timeline.seeking()
                 ? "seeking"
                 : fmt::format("{:.2f} s{}", timeline.input().time, timeline.replaying() ? " replay" : ""));

    constexpr std::int64_t first = 0;
    constexpr std::int64_t shortest = 600;
    const std::int64_t last = std::max(timeline.frames() - 1, shortest);
    std::int64_t frame = timeline.frame();
    ImGui::SetNextItemWidth(-1);
    if (ImGui::SliderScalar("##frame", ImGuiDataType_S64, &frame, &first, &last, "frame %lld")) timeline.go_to(frame);
}

void show_views(Desk& desk) {
    const auto toggle = [](const char* name, bool& on, const char* key, int column) {
        if (column > 0) ImGui::SameLine(em(0.8F + 9 * static_cast<float>(column)));
        ImGui::Checkbox(name, &on);
        hint(key);
    };
    toggle("Wireframe", desk.wireframe, "F2", 0);
    toggle("Normals", desk.normals, "F3", 1);
    toggle("Hitboxes", desk.hitboxes, "F4", 2);
    toggle("NaN, inf", desk.marks, "F8", 0);
    toggle("Probe", desk.probe, "F9", 1);
    ImGui::SameLine(em(18.8F));
    desk.wants_screenshot |= ImGui::Button("Screenshot");
    hint("F12");
}

void show_tabs(Desk& desk) {
    if (!ImGui::BeginTabBar("tabs")) return;
    const auto tab = [&](const char* name, void (*show)(Desk&)) {
        if (!ImGui::BeginTabItem(name)) return false;
        ImGui::BeginChild("page");
        show(desk);
        ImGui::EndChild();
        ImGui::EndTabItem();
        return true;
    };
    tab("Values", show_values);
    tab("Entities", show_entities);
    tab("Resources", show_resources);
    desk.thumbnails = tab("Passes", show_passes);
    if (desk.engine.game()) tab("Game", show_game);
    ImGui::EndTabBar();
}

}  // namespace

void show_desk(Desk& desk) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const float width = desk.panel ? std::min(em(28), screen.x) : 0;
    show_overlays(desk, screen.x - width);
    if (!desk.panel) return;
    ImGui::SetNextWindowPos({screen.x - width, 0});
    ImGui::SetNextWindowSize({width, screen.y});
    ImGui::Begin("Inspector", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    if (desk.timeline) {
        show_transport(*desk.timeline);
        show_views(desk);
        ImGui::Spacing();
        show_tabs(desk);
    } else {
        dim_text("Nothing has loaded yet.");
    }
    ImGui::End();
}

}  // namespace limn::live
