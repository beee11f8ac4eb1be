#include "live/window.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "core/text.hpp"

namespace limn::live {

Size fitted(Size picture, Size desktop, bool scales) {
    const auto room_in = [&](Size size) {
        return std::min(1.0 * size.width / picture.width, 1.0 * size.height / picture.height);
    };
    const double room = room_in(desktop);
    const double times = scales ? std::max(1.0, std::floor(std::min(room, room_in({1280, 720})))) : 1;
    const double scale = room < 1 ? room * 0.9 : times;
    const auto scaled = [&](int side) { return std::max(1, static_cast<int>(side * scale)); };
    return {scaled(picture.width), scaled(picture.height)};
}

Result<std::unique_ptr<Window>> Window::open() {
    auto window = std::make_unique<Window>();
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    // Left to itself, SDL falls back to drivers that show nothing, and Wayland complains of its absence.
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, SDL_getenv("WAYLAND_DISPLAY") ? "x11,wayland" : "x11",
                            SDL_HINT_DEFAULT);
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) return failure("there is no display to open a window on");

    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_COMPATIBILITY);
    for (const auto channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) SDL_GL_SetAttribute(channel, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    window->window_ =
        SDL_CreateWindow("limn", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 1280, 720,
                         SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
    if (window->window_) window->context_ = SDL_GL_CreateContext(window->window_);
    if (!window->context_) return failure(fmt::format("cannot open an OpenGL 3.3 window: {}", SDL_GetError()));
    SDL_GL_SetSwapInterval(1);
    return window;
}

Window::~Window() {
    if (context_) SDL_GL_DeleteContext(context_);
    if (window_) SDL_DestroyWindow(window_);
    SDL_Quit();
}

void Window::show(Size size) {
    if (size != units()) {
        SDL_SetWindowSize(window_, size.width, size.height);
        SDL_SetWindowPosition(window_, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
    }
    SDL_ShowWindow(window_);
}

void Window::set_title(const std::string& title) {
    if (std::exchange(title_, title) != title) SDL_SetWindowTitle(window_, title.c_str());
}

void Window::set_icon(const Image& icon) {
    auto pixels = icon.pixels;
    SDL_Surface* surface = SDL_CreateRGBSurfaceWithFormatFrom(pixels.data(), icon.size.width, icon.size.height, 32,
                                                              icon.size.width * 4, SDL_PIXELFORMAT_RGBA32);
    SDL_SetWindowIcon(window_, surface);
    SDL_FreeSurface(surface);
}

void Window::toggle_fullscreen() {
    const bool full = (SDL_GetWindowFlags(window_) & SDL_WINDOW_FULLSCREEN) != 0;
    SDL_SetWindowFullscreen(window_, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

void Window::swap() { SDL_GL_SwapWindow(window_); }

Size Window::pixels() const {
    Size size;
    SDL_GL_GetDrawableSize(window_, &size.width, &size.height);
    return {std::max(size.width, 1), std::max(size.height, 1)};
}

Size Window::units() const {
    Size size;
    SDL_GetWindowSize(window_, &size.width, &size.height);
    return {std::max(size.width, 1), std::max(size.height, 1)};
}

bool Window::minimised() const {
    return (SDL_GetWindowFlags(window_) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

Size Window::desktop() const {
    SDL_Rect bounds{0, 0, 1280, 720};
    SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window_), &bounds);
    return {bounds.w, bounds.h};
}

int Window::desktop_scale() const {
    float dpi = 96;
    SDL_GetDisplayDPI(SDL_GetWindowDisplayIndex(window_), nullptr, &dpi, nullptr);
    const char* chosen = std::getenv("GDK_SCALE");
    return std::clamp(parse_number<int>(chosen ? chosen : "").value_or(static_cast<int>(dpi / 96 + 0.25F)), 1, 4);
}

int Window::refresh_rate() const {
    SDL_DisplayMode mode{};
    return SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_), &mode) == 0 ? mode.refresh_rate : 0;
}

}  // namespace limn::live
