#include "live/devices.hpp"

namespace limn::live {

void Devices::handle(const SDL_Event& event, const Window& window) {
    pads_.handle(event);
    if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
        const auto key = key_named(SDL_GetKeyName(event.key.keysym.sym));
        if (!key || event.key.repeat != 0) return;
        held_.keys[static_cast<std::size_t>(*key)] = event.type == SDL_KEYDOWN;
        if (held_.held(*key)) tapped_.keys.set(static_cast<std::size_t>(*key));
    } else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
        const std::size_t button = event.button.button - 1U;
        if (button >= held_.buttons.size()) return;
        held_.buttons[button] = event.type == SDL_MOUSEBUTTONDOWN;
        if (held_.buttons[button]) tapped_.buttons.set(button);
    } else if (event.type == SDL_MOUSEMOTION) {
        const Size pixels = window.pixels();
        const Size units = window.units();
        const int column = event.motion.x * pixels.width / units.width;
        const int row = event.motion.y * pixels.height / units.height;
        held_.mouse_x = static_cast<float>(column);
        held_.mouse_y = static_cast<float>(pixels.height - 1 - row);
    }
}

Controls Devices::take() {
    Controls controls = held_;
    controls.keys |= tapped_.keys;
    controls.buttons |= tapped_.buttons;
    controls.pads = pads_.take();
    tapped_ = {};
    return controls;
}

}  // namespace limn::live
