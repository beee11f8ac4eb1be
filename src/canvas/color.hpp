#pragma once

#include <cstdint>

#include "limn/image.hpp"

namespace limn::canvas {

/// a * b / 255, rounded.
[[nodiscard]] constexpr std::uint8_t scaled(std::uint8_t a, std::uint8_t b) {
    return static_cast<std::uint8_t>(((unsigned{a} * b + 128) * 257) >> 16);
}

[[nodiscard]] constexpr Rgba tinted(Rgba a, Rgba b) {
    return {scaled(a.r, b.r), scaled(a.g, b.g), scaled(a.b, b.b), scaled(a.a, b.a)};
}

[[nodiscard]] constexpr Rgba premultiplied(Rgba color) { return tinted(color, {color.a, color.a, color.a, 255}); }

/// Blue in the low byte, as software drivers keep their targets.
using Bgra = std::uint32_t;

[[nodiscard]] constexpr Bgra to_bgra(Rgba c) { return Bgra{c.a} << 24 | Bgra{c.r} << 16 | Bgra{c.g} << 8 | c.b; }

[[nodiscard]] constexpr Rgba mixed(Rgba a, Rgba b, double share) {
    const auto channel = [share](double from, double to) {
        return static_cast<std::uint8_t>(from + (to - from) * share + 0.5);  // NOLINT(bugprone-incorrect-roundings)
    };
    return {channel(a.r, b.r), channel(a.g, b.g), channel(a.b, b.b), channel(a.a, b.a)};
}

}  // namespace limn::canvas
