#include <algorithm>
#include <cmath>

#include "live/panels.hpp"

namespace limn::live {
namespace {

using Kind = tml::Knob::Kind;
using Values = std::vector<double>;

/// To about a thousandth of `extent`, so that a drag leaves a short number in the file.
double rounded(double value, double extent) {
    const double unit = std::pow(10, 3 - std::floor(std::log10(extent)));
    return std::round(value * unit) / unit;
}

/// `most` is the value that stands for full strength.
bool pick_color(Values& values, double most, ImGuiColorEditFlags flags) {
    std::array<float, 4> color{0, 0, 0, 1};
    for (std::size_t i = 0; i < values.size(); ++i) color[i] = static_cast<float>(values[i] / most);
    const auto before = color;
    flags |= ImGuiColorEditFlags_NoOptions |
             (values.size() == 3 ? ImGuiColorEditFlags_NoAlpha : ImGuiColorEditFlags_AlphaBar);
    if (!ImGui::ColorEdit4("##color", color.data(), flags)) return false;
    for (std::size_t i = 0; i < values.size(); ++i)
        if (color[i] != before[i]) values[i] = rounded(std::clamp(color[i], 0.0F, 1.0F) * most, most == 1 ? 1 : 1000);
    return true;
}

bool slide(const tml::Knob& knob, std::size_t i, double& value) {
    const bool whole = knob.kind == Kind::integer;
    const bool ranged = i < knob.lowest.size() && knob.lowest[i] < knob.highest[i];
    const double extent = ranged                ? knob.highest[i] - knob.lowest[i]
                          : knob.values[i] == 0 ? 1
                                                : std::abs(knob.values[i]);
    const char* format = whole ? "%.0f" : "%.6g";
    const auto speed = static_cast<float>(std::max(extent / 100, whole ? 0.1 : 0));
    const bool moved =
        ranged ? ImGui::SliderScalar("##value", ImGuiDataType_Double, &value, &knob.lowest[i], &knob.highest[i], format)
               : ImGui::DragScalar("##value", ImGuiDataType_Double, &value, speed, nullptr, nullptr, format);
    if (moved && whole) value = std::round(value);
    if (moved && !whole && ImGui::IsMouseDown(ImGuiMouseButton_Left)) value = rounded(value, extent);
    return moved;
}

bool could_be_color(const tml::Knob& knob) {
    return knob.kind == Kind::real && knob.values.size() >= 3 &&
           std::ranges::all_of(knob.values, [](double value) { return value >= 0 && value <= 1; });
}

bool choose(const tml::Knob& knob, double& value) {
    const double before = value;
    const auto chosen = std::ranges::find(knob.choices, value, [](const auto& choice) { return choice.first; });
    ImGui::SetNextItemWidth(-1);
    if (!ImGui::BeginCombo("##choice", chosen == knob.choices.end() ? "" : chosen->second.c_str())) return false;
    for (const auto& choice : knob.choices) {
        ImGui::PushID(&choice);
        if (ImGui::Selectable(choice.second.c_str(), choice.first == before)) value = choice.first;
        ImGui::PopID();
    }
    ImGui::EndCombo();
    return value != before;
}

/// The frame after a click puts the value back.
bool fire(const tml::Knob& knob, double& value) {
    const double before = value;
    value = ImGui::Button("Fire") ? 1 : knob.values[0];
    return value != before;
}

bool edit(const tml::Knob& knob, Values& values) {
    if (knob.momentary) return fire(knob, values[0]);
    if (!knob.choices.empty()) return choose(knob, values[0]);
    if (knob.kind == Kind::bytes || knob.kind == Kind::hex) {
        ImGui::SetNextItemWidth(-1);
        return pick_color(values, 255, ImGuiColorEditFlags_DisplayRGB);
    }
    const float gap = ImGui::GetStyle().ItemInnerSpacing.x;
    const float swatch = could_be_color(knob) ? ImGui::GetFrameHeight() + gap : 0;
    const float each = (ImGui::GetContentRegionAvail().x - 1 - swatch + gap) / static_cast<float>(values.size()) - gap;
    bool changed = false;
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (i > 0) ImGui::SameLine(0, gap);
        ImGui::PushID(static_cast<int>(i));
        ImGui::SetNextItemWidth(each);
        if (knob.kind != Kind::boolean) {
            changed |= slide(knob, i, values[i]);
        } else if (bool on = values[i] != 0; ImGui::Checkbox("##value", &on)) {
            values[i] = on ? 1 : 0;
            changed = true;
        }
        ImGui::PopID();
    }
    if (swatch == 0) return changed;
    ImGui::SameLine(0, gap);
    return pick_color(values, 1, ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_Float) || changed;
}

void show_knob(Desk& desk, const tml::Knob& knob) {
    player::Tuning& tuning = desk.engine.tuning();
    ImGui::PushID(knob.name.c_str());
    ImGui::TableNextColumn();
    ImGui::AlignTextToFramePadding();
    text(knob.label.empty() ? knob.name : knob.label,
         tuning.changed(knob) ? notice_color : ImGui::GetStyleColorVec4(ImGuiCol_Text));
    hint(knob.name.c_str());
    ImGui::TableNextColumn();
    if (Values values = tuning.values(knob); edit(knob, values)) {
        tuning.set(knob, std::move(values));
        desk.wants_retune = true;
    }
    ImGui::PopID();
}

void show_group(Desk& desk, std::span<const tml::Knob> knobs) {
    const char* name = knobs[0].group.c_str();
    if (!ImGui::CollapsingHeader(name, ImGuiTreeNodeFlags_DefaultOpen) || !ImGui::BeginTable(name, 2)) return;
    ImGui::TableSetupColumn("name", ImGuiTableColumnFlags_WidthFixed, em(7.5F));
    for (const tml::Knob& knob : knobs) show_knob(desk, knob);
    ImGui::EndTable();
}

}  // namespace

void show_values(Desk& desk) {
    player::Tuning& tuning = desk.engine.tuning();
    auto knobs = tuning.knobs();
    if (knobs.empty()) return dim_text("No variable, uniform or colour channel\nis written as a plain value.");
    ImGui::BeginDisabled(!tuning.changed());
    desk.wants_save |= ImGui::Button("Save");
    hint("Write the values into their files (F10)");
    ImGui::SameLine();
    if (ImGui::Button("Revert")) {
        tuning.revert();
        desk.wants_retune = true;
    }
    ImGui::EndDisabled();
    ImGui::SameLine();
    dim_text("Drag, or Ctrl+click to type");
    while (!knobs.empty()) {
        const auto end = std::ranges::find_if(knobs, [&](const auto& knob) { return knob.group != knobs[0].group; });
        const auto count = static_cast<std::size_t>(end - knobs.begin());
        show_group(desk, knobs.first(count));
        knobs = knobs.subspan(count);
    }
}

}  // namespace limn::live
