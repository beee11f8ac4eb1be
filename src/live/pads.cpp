#include "live/pads.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace limn::live {
namespace {

constexpr int button_count = 32;
/// Worn sticks rest this far from their centre.
constexpr float dead_zone = 0.2F;

/// One axis of the hat if that is pushed, else of the stick.
float tilt(SDL_Joystick* joystick, int axis, int hat_less, int hat_more) {
    const int hat = SDL_JoystickGetHat(joystick, 0);
    if ((hat & (hat_less | hat_more)) != 0) return (hat & hat_more) != 0 ? 1 : -1;
    const float stick = static_cast<float>(SDL_JoystickGetAxis(joystick, axis)) / SDL_JOYSTICK_AXIS_MAX;
    const float beyond = (std::abs(stick) - dead_zone) / (1 - dead_zone);
    return beyond > 0 ? std::copysign(std::min(beyond, 1.F), stick) : 0;
}

Pad state_of(SDL_Joystick* joystick, std::uint32_t buttons) {
    for (int button = 0; button < std::min(SDL_JoystickNumButtons(joystick), button_count); ++button)
        if (SDL_JoystickGetButton(joystick, button) != 0) buttons |= 1U << button;
    return {.connected = true,
            .buttons = buttons,
            .x = tilt(joystick, 0, SDL_HAT_LEFT, SDL_HAT_RIGHT),
            .y = tilt(joystick, 1, SDL_HAT_UP, SDL_HAT_DOWN)};
}

}  // namespace

void Pads::start() {
    if (!std::exchange(started_, true)) SDL_InitSubSystem(SDL_INIT_JOYSTICK);
}

Pads::Slot* Pads::slot_of(SDL_Joystick* joystick) {
    auto* slot = std::ranges::find(slots_, joystick, &Slot::joystick);
    return slot == slots_.end() ? nullptr : slot;
}

void Pads::handle(const SDL_Event& event) {
    if (event.type == SDL_JOYDEVICEADDED) {
        if (auto* slot = slot_of(nullptr)) *slot = {SDL_JoystickOpen(event.jdevice.which)};
    } else if (event.type == SDL_JOYDEVICEREMOVED) {
        if (auto* slot = slot_of(SDL_JoystickFromInstanceID(event.jdevice.which)))
            SDL_JoystickClose(std::exchange(slot->joystick, nullptr));
    } else if (event.type == SDL_JOYBUTTONDOWN && event.jbutton.button < button_count) {
        if (auto* slot = slot_of(SDL_JoystickFromInstanceID(event.jbutton.which)))
            slot->tapped |= 1U << event.jbutton.button;
    }
}

std::array<Pad, 4> Pads::take() {
    std::array<Pad, 4> pads;
    std::ranges::transform(slots_, pads.begin(), [](Slot& slot) {
        return slot.joystick == nullptr ? Pad{} : state_of(slot.joystick, std::exchange(slot.tapped, 0));
    });
    return pads;
}

}  // namespace limn::live
