#pragma once

#include "live/window.hpp"

namespace limn::live {

/// Dear ImGui in a window. One at a time.
class Ui {
public:
    explicit Ui(const Window& window);
    Ui(const Ui&) = delete;
    Ui& operator=(const Ui&) = delete;
    ~Ui();

    /// True if the event was meant for a widget, and not for the project.
    static bool take(const SDL_Event& event);
    void begin();
    /// Draws into the bound framebuffer.
    static void end();

private:
    const Window& window_;
    Uint64 begun_at_ = 0;
};

}  // namespace limn::live
