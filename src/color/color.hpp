#pragma once

#include <optional>
#include <string_view>

#include "limn/image.hpp"

namespace limn::color {

/// Components from 0 to 255, fractions kept.
struct Rgb {
    double r = 255;
    double g = 255;
    double b = 255;

    bool operator==(const Rgb&) const = default;
};

/// What a channel resolves to.
struct Color {
    Rgb rgb;
    double opacity = 1;
    bool blending = false;  ///< Additive.

    bool operator==(const Color&) const = default;
};

/// An adjustment in hue, saturation and value. The default changes nothing.
struct Hsv {
    double hue = 0;  ///< Degrees to add.
    double saturation = 1;
    double value = 1;
    bool add_saturation = false;  ///< Otherwise multiply.
    bool add_value = false;

    bool operator==(const Hsv&) const = default;
};

enum class LbgFormula { doc, game };

[[nodiscard]] inline double mix(double a, double b, double f) { return a + (b - a) * f; }
[[nodiscard]] inline Rgb mix(const Rgb& a, const Rgb& b, double f) {
    return {mix(a.r, b.r, f), mix(a.g, b.g, f), mix(a.b, b.b, f)};
}
[[nodiscard]] Rgb adjust(const Rgb& rgb, const Hsv& by);
[[nodiscard]] Rgb light_background(const Rgb& background, const Rgb& p1, LbgFormula formula);
[[nodiscard]] Rgb lighter(const Rgb& main);

/// Rounded to nearest, halves up.
[[nodiscard]] Rgba to_rgba(const Color& color);

/// Five numbers parted by the letter a, such as `0a1a0.5a0a0`.
[[nodiscard]] std::optional<Hsv> parse_hsv(std::string_view text);

}  // namespace limn::color
