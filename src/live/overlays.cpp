#include <algorithm>

#include "core/text.hpp"
#include "live/panels.hpp"

namespace limn::live {
namespace {

constexpr ImGuiWindowFlags passive = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoInputs |
                                     ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoFocusOnAppearing;

bool is_shown(const Diagnostic& problem) {
    return problem.severity == Severity::error || problem.code == "untrusted-script";
}

void show_wrapped(std::string_view words, ImVec4 color) {
    ImGui::PushTextWrapPos();
    text(std::string{words}, color);
    ImGui::PopTextWrapPos();
}

/// A line too long for the window slides left, until the place at fault is well in view.
void show_excerpt(const std::string& line, const std::string& underline, ImVec4 accent) {
    const float room = ImGui::GetContentRegionAvail().x;
    const float place = ImGui::CalcTextSize(underline.substr(0, underline.find('^')).c_str()).x;
    const float overhang = ImGui::CalcTextSize(line.c_str()).x - room;
    const float left = ImGui::GetCursorPosX() - std::max(std::min(place - room / 2, overhang + em(1)), 0.0F);
    ImGui::SetCursorPosX(left);
    text(line);
    ImGui::SetCursorPosX(left);
    text(underline, accent);
}

void show_problem(const Diagnostic& problem) {
    const auto all = to_text(problem);
    std::string_view rest = all;
    const ImVec4 accent = problem.severity == Severity::error ? error_color : notice_color;
    show_wrapped(take_line(rest), accent);
    if (!(problem.before + problem.marked + problem.after).empty()) {
        const std::string line{take_line(rest)};
        show_excerpt(line, std::string{take_line(rest)}, accent);
    }
    if (!rest.empty()) show_wrapped(take_line(rest), help_color);
}

/// At most the upper part of the window, so that some of the picture stays in view.
void show_problems(const Diagnostics& problems, float width) {
    auto left = std::ranges::count_if(problems, is_shown);
    if (left == 0) return;
    const float tallest = ImGui::GetIO().DisplaySize.y * 0.6F;
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, tallest});
    ImGui::Begin("Problems", nullptr, passive);
    for (const Severity severity : {Severity::error, Severity::warning}) {
        for (const Diagnostic& problem : problems) {
            if (!is_shown(problem) || problem.severity != severity) continue;
            if (ImGui::GetCursorPosY() > std::max(tallest - em(8), em(2))) break;
            show_problem(problem);
            if (--left > 0) ImGui::Spacing();
        }
    }
    if (left > 0) dim_text(fmt::format("{} more in the terminal", left));
    ImGui::End();
}

std::string status_of(Desk& desk) {
    std::string status = desk.toast;
    const auto add = [&](const std::string& part) { status += (status.empty() ? "" : "\n") + part; };
    if (desk.picked && desk.watched()) add("Showing " + layer_name(desk, *desk.picked));
    if (desk.marks) add("NaN is magenta, infinity is cyan");
    return status;
}

void show_status(const std::string& status, float width) {
    if (status.empty()) return;
    ImGui::SetNextWindowPos({width - em(1), ImGui::GetIO().DisplaySize.y - em(1)}, ImGuiCond_Always, {1, 1});
    ImGui::Begin("Status", nullptr, passive);
    ImGui::PushTextWrapPos(std::max(width - em(4), em(4)));
    text(status);
    ImGui::PopTextWrapPos();
    ImGui::End();
}

void show_probe(const gpu::Snapshot& snapshot) {
    const ImGuiIO& io = ImGui::GetIO();
    if (io.WantCaptureMouse || !ImGui::IsMousePosValid()) return;
    const Size size = snapshot.size();
    const auto pixel = [](float at, float window, int side) {
        return std::clamp(static_cast<int>((at + 0.5F) / window * static_cast<float>(side)), 0, side - 1);
    };
    const int x = pixel(io.MousePos.x, io.DisplaySize.x, size.width);
    const int y = size.height - 1 - pixel(io.MousePos.y, io.DisplaySize.y, size.height);
    const glm::vec4 value = snapshot.at(x, y);
    ImGui::BeginTooltip();
    dim_text(fmt::format("pixel {}, {}", x, y));
    if (snapshot.is_depth())
        text(fmt::format("depth {}", value.x));
    else
        for (int i = 0; i < 4; ++i) text(fmt::format("{} {: .7g}", "rgba"[i], value[i]));
    ImGui::EndTooltip();
}

}  // namespace

bool is_visible(const Desk& desk) {
    return desk.panel || desk.probe || desk.marks || desk.picked || !desk.toast.empty() ||
           std::ranges::any_of(desk.problems, is_shown);
}

void show_overlays(Desk& desk, float width) {
    show_problems(desk.problems, width);
    show_status(status_of(desk), width);
    if (const auto* snapshot = desk.probe ? desk.watched() : nullptr) show_probe(*snapshot);
}

}  // namespace limn::live
