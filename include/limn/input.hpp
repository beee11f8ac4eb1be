#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "limn/image.hpp"

namespace limn {

/// A keyboard key: a position in `key_names()`.
enum class Key : std::uint8_t {};

/// SDL's names: "A", "8", "Space", "Return", "PageUp", "Left Shift", "Keypad 5"...
[[nodiscard]] std::span<const std::string_view> key_names();
/// Ignores case.
[[nodiscard]] std::optional<Key> key_named(std::string_view name);

enum class MouseButton { left, middle, right };

struct Pad {
    bool connected = false;
    std::uint32_t buttons = 0;  ///< Bit n is set while button n is held.
    float x = 0;                ///< The left stick or the hat: -1 is left, 1 is right.
    float y = 0;                ///< -1 is up, 1 is down.

    bool operator==(const Pad&) const = default;
};

/// What is held and where things point, during one frame.
struct Controls {
    std::bitset<256> keys;   ///< By `Key`.
    std::bitset<3> buttons;  ///< By `MouseButton`.
    float mouse_x = 0;       ///< Pixels from the left.
    float mouse_y = 0;       ///< Pixels from the bottom.
    std::array<Pad, 4> pads{};

    [[nodiscard]] bool held(Key key) const { return keys[static_cast<std::size_t>(key)]; }
    [[nodiscard]] bool held(MouseButton button) const { return buttons[static_cast<std::size_t>(button)]; }
    /// False for a name that is no key.
    [[nodiscard]] bool held(std::string_view key_name) const;
    bool operator==(const Controls&) const = default;
};

/// Everything a frame may depend on besides the project. Nothing else reads a clock or a device.
struct Input {
    std::int64_t frame = 0;
    double time = 0;   ///< Seconds since frame 0.
    double delta = 0;  ///< Seconds since the previous frame; 0 on frame 0.
    Size size{1280, 720};
    Controls controls;
    std::uint32_t seed = 1;
    std::int64_t date = 946684800;  ///< Local time at frame 0, in seconds since 1970. The default is 2000-01-01.
};

}  // namespace limn
