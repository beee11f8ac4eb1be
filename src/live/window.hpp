#pragma once

#include <SDL.h>

#include <memory>
#include <string>

#include "core/result.hpp"
#include "limn/image.hpp"

namespace limn::live {

/// The size to show a picture at: shrunk if the desktop is smaller, else a whole number of times larger if it `scales`.
[[nodiscard]] Size fitted(Size picture, Size desktop, bool scales);

/// A resizable window whose GL context is current. It is hidden until `show`.
class Window {
public:
    static Result<std::unique_ptr<Window>> open();

    Window() = default;
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// `size` is in the desktop's units, of which each may be several pixels.
    void show(Size size);
    void set_title(const std::string& title);
    void set_icon(const Image& icon);
    void toggle_fullscreen();
    void swap();

    [[nodiscard]] Size pixels() const;
    [[nodiscard]] Size units() const;
    [[nodiscard]] bool minimised() const;
    /// Frames a second; 0 if unknown.
    [[nodiscard]] int refresh_rate() const;
    [[nodiscard]] Size desktop() const;
    /// How many times larger the desktop wants things drawn, where its units are pixels.
    [[nodiscard]] int desktop_scale() const;

private:
    SDL_Window* window_ = nullptr;
    SDL_GLContext context_ = nullptr;
    std::string title_;
};

}  // namespace limn::live
