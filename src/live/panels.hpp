#pragma once

#include <fmt/core.h>
#include <imgui.h>

#include <algorithm>
#include <string>

#include "live/desk.hpp"

/// The parts of the inspector. Those that show a project need the engine to be ready.
namespace limn::live {

inline const ImVec4 error_color{1, 0.45F, 0.42F, 1};
inline const ImVec4 notice_color{1, 0.8F, 0.35F, 1};
inline const ImVec4 help_color{0.5F, 0.85F, 0.95F, 1};

/// Lengths in characters' heights follow the screen's density.
inline float em(float count) { return count * ImGui::GetFontSize(); }

inline void text(const std::string& words, ImVec4 color = ImGui::GetStyleColorVec4(ImGuiCol_Text)) {
    ImGui::TextColored(color, "%s", words.c_str());
}

inline void dim_text(const std::string& words) { text(words, ImGui::GetStyleColorVec4(ImGuiCol_TextDisabled)); }

inline void hint(const char* words) {
    if (ImGui::IsItemHovered()) ImGui::SetTooltip("%s", words);
}

inline std::string size_text(Size size) { return fmt::format("{}x{}", size.width, size.height); }

/// A name, and its value in a second column.
inline void show_row(const std::string& name, const std::string& value) {
    text(name);
    ImGui::SameLine(std::max(em(11), ImGui::GetItemRectMax().x - ImGui::GetWindowPos().x + em(1)));
    ImGui::PushTextWrapPos();
    dim_text(value);
    ImGui::PopTextWrapPos();
}

void show_values(Desk& desk);
void show_entities(Desk& desk);
void show_resources(Desk& desk);
void show_passes(Desk& desk);
void show_game(Desk& desk);
/// Errors, notices and the probe, in the `width` that the inspector leaves free.
void show_overlays(Desk& desk, float width);

[[nodiscard]] std::string layer_name(Desk& desk, Layer layer);

}  // namespace limn::live
