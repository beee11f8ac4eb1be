#pragma once

#include "limn/input.hpp"
#include "live/pads.hpp"
#include "live/window.hpp"

namespace limn::live {

/// Gathers SDL's events into the controls of the next frame.
class Devices {
public:
    explicit Devices(const Controls& start) : held_{start} {}

    void handle(const SDL_Event& event, const Window& window);
    /// What was pressed and let go since the last call counts as held, once.
    [[nodiscard]] Controls take();
    void start_pads() { pads_.start(); }

private:
    Controls held_;
    Controls tapped_;
    Pads pads_;
};

}  // namespace limn::live
