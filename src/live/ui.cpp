#include "live/ui.hpp"

#include <backends/imgui_impl_opengl3.h>
#include <imgui.h>

#include <algorithm>
#include <utility>

namespace limn::live {
namespace {

constexpr std::pair<ImGuiKey, SDL_Scancode> editing_keys[] = {
    {ImGuiKey_Tab, SDL_SCANCODE_TAB},
    {ImGuiKey_LeftArrow, SDL_SCANCODE_LEFT},
    {ImGuiKey_RightArrow, SDL_SCANCODE_RIGHT},
    {ImGuiKey_Home, SDL_SCANCODE_HOME},
    {ImGuiKey_End, SDL_SCANCODE_END},
    {ImGuiKey_Delete, SDL_SCANCODE_DELETE},
    {ImGuiKey_Backspace, SDL_SCANCODE_BACKSPACE},
    {ImGuiKey_Enter, SDL_SCANCODE_RETURN},
    {ImGuiKey_KeyPadEnter, SDL_SCANCODE_KP_ENTER},
    {ImGuiKey_Escape, SDL_SCANCODE_ESCAPE},
    {ImGuiKey_A, SDL_SCANCODE_A},
    {ImGuiKey_C, SDL_SCANCODE_C},
    {ImGuiKey_V, SDL_SCANCODE_V},
    {ImGuiKey_X, SDL_SCANCODE_X},
    {ImGuiKey_Z, SDL_SCANCODE_Z},
};

void set_style(float scale) {
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {10, 8};
    style.FramePadding = {6, 3};
    style.ItemSpacing = {6, 5};
    style.FrameRounding = style.GrabRounding = style.TabRounding = style.PopupRounding = 3;
    style.WindowBorderSize = 0;
    style.WindowMinSize = {1, 1};
    style.IndentSpacing = 14;
    style.ScaleAllSizes(scale);
    style.Colors[ImGuiCol_WindowBg] = {0.07F, 0.08F, 0.10F, 0.96F};
    style.Colors[ImGuiCol_FrameBg] = style.Colors[ImGuiCol_Button] = {0.17F, 0.19F, 0.24F, 1};
    style.Colors[ImGuiCol_Header] = style.Colors[ImGuiCol_Tab] = {0.14F, 0.16F, 0.21F, 1};
    style.Colors[ImGuiCol_TextDisabled] = {0.58F, 0.61F, 0.67F, 1};
}

}  // namespace

Ui::Ui(const Window& window) : window_{window} {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigDragClickToInputText = true;
    const float density = static_cast<float>(window.pixels().width) / static_cast<float>(window.units().width);
    const auto scale = static_cast<float>(density > 1 ? 1 : window.desktop_scale());
    SDL_Point pointer;
    SDL_GetMouseState(&pointer.x, &pointer.y);
    io.MousePos = {static_cast<float>(pointer.x), static_cast<float>(pointer.y)};
    ImFontConfig font;
    font.SizePixels = 13 * density * scale;
    font.OversampleH = 1;
    font.PixelSnapH = true;
    io.Fonts->AddFontDefault(&font);
    io.FontGlobalScale = 1 / density;
    set_style(scale);
    for (const auto& [key, code] : editing_keys) io.KeyMap[key] = code;
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

Ui::~Ui() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
}

// ImGui's SDL back end asks where the pointer is now, which misplaces clicks while a slow shader holds frames up.
bool Ui::take(const SDL_Event& event) {
    ImGuiIO& io = ImGui::GetIO();
    if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
        io.KeysDown[event.key.keysym.scancode] = event.type == SDL_KEYDOWN;
        io.KeyCtrl = (event.key.keysym.mod & KMOD_CTRL) != 0;
        io.KeyShift = (event.key.keysym.mod & KMOD_SHIFT) != 0;
        return event.type == SDL_KEYDOWN && io.WantTextInput;
    }
    if (event.type == SDL_TEXTINPUT && io.WantTextInput) io.AddInputCharactersUTF8(event.text.text);
    if (event.type == SDL_MOUSEWHEEL && io.WantCaptureMouse) io.MouseWheel += static_cast<float>(event.wheel.y);
    if (event.type == SDL_MOUSEMOTION)
        io.MousePos = {static_cast<float>(event.motion.x), static_cast<float>(event.motion.y)};
    if ((event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) &&
        event.button.button == SDL_BUTTON_LEFT)
        io.MouseDown[ImGuiMouseButton_Left] = event.type == SDL_MOUSEBUTTONDOWN;
    return (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEMOTION) && io.WantCaptureMouse;
}

void Ui::begin() {
    ImGuiIO& io = ImGui::GetIO();
    const Size units = window_.units();
    const Size pixels = window_.pixels();
    io.DisplaySize = {static_cast<float>(units.width), static_cast<float>(units.height)};
    io.DisplayFramebufferScale = {static_cast<float>(pixels.width) / io.DisplaySize.x,
                                  static_cast<float>(pixels.height) / io.DisplaySize.y};
    const Uint64 now = SDL_GetTicks64();
    io.DeltaTime = static_cast<float>(std::max<Uint64>(now - std::exchange(begun_at_, now), 1)) / 1000;
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
}

void Ui::end() {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace limn::live
