#include "limn/input.hpp"

#include "core/text.hpp"

namespace limn {
namespace {

// clang-format off
constexpr std::string_view names[] = {
    "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W",
    "X", "Y", "Z", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9",
    "Left", "Right", "Up", "Down", "Space", "Return", "Escape", "Backspace", "Tab", "Insert", "Delete", "Home", "End",
    "PageUp", "PageDown", "CapsLock", "Numlock", "ScrollLock", "PrintScreen", "Pause", "Application", "Menu",
    "Left Ctrl", "Left Shift", "Left Alt", "Left GUI", "Right Ctrl", "Right Shift", "Right Alt", "Right GUI",
    "-", "=", "[", "]", "\\", ";", "'", "`", ",", ".", "/", "#", "!", "\"", "$", "%", "&", "(", ")", "*", "+", ":", "<",
    ">", "?", "@", "^", "_",
    "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12", "F13", "F14", "F15",
    "Keypad 0", "Keypad 1", "Keypad 2", "Keypad 3", "Keypad 4", "Keypad 5", "Keypad 6", "Keypad 7", "Keypad 8",
    "Keypad 9", "Keypad /", "Keypad *", "Keypad -", "Keypad +", "Keypad .", "Keypad Enter",
};
// clang-format on

}  // namespace

std::span<const std::string_view> key_names() { return names; }

std::optional<Key> key_named(std::string_view name) {
    for (std::size_t i = 0; i < std::size(names); ++i)
        if (equal_ignoring_case(names[i], name)) return static_cast<Key>(i);
    return std::nullopt;
}

bool Controls::held(std::string_view key_name) const {
    const auto key = key_named(key_name);
    return key && held(*key);
}

}  // namespace limn
