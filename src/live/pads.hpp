#pragma once

#include <SDL.h>

#include <array>
#include <cstdint>

#include "limn/input.hpp"

namespace limn::live {

/// The first four joysticks. Each keeps its place until it is unplugged. SDL_Quit closes them.
class Pads {
public:
    /// Starts looking for them, once. Listing devices is slow, so this is for after the first picture.
    void start();
    void handle(const SDL_Event& event);
    /// A button pressed and let go since the last call counts as held, once.
    [[nodiscard]] std::array<Pad, 4> take();

private:
    struct Slot {
        SDL_Joystick* joystick = nullptr;
        std::uint32_t tapped = 0;
    };

    Slot* slot_of(SDL_Joystick* joystick);

    std::array<Slot, 4> slots_;
    bool started_ = false;
};

}  // namespace limn::live
