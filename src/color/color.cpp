#include "color/color.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/text.hpp"

namespace limn::color {
namespace {

double unit(double x) { return std::min(std::max(x, 0.0), 1.0); }

/// In sixths of a turn, from -1 to 5.
double hue_of(const Rgb& c, double high, double range) {
    if (high == c.r) return (c.g - c.b) / range;
    return high == c.g ? 2 + (c.b - c.r) / range : 4 + (c.r - c.g) / range;
}

std::uint8_t to_byte(double component) {
    // An exact half must go up even when the arithmetic before it landed a hair below.
    constexpr double half = 0.5 + 1e-9;
    return static_cast<std::uint8_t>(std::clamp(component, 0.0, 255.0) + half);
}

}  // namespace

Rgb adjust(const Rgb& rgb, const Hsv& by) {
    if (by == Hsv{}) return rgb;
    const double high = std::max(rgb.r, std::max(rgb.g, rgb.b));
    const double range = high - std::min(rgb.r, std::min(rgb.g, rgb.b));
    // Rounding noise must not give a grey a hue, which added saturation would then show.
    const bool grey = range < 1e-9;

    const double turn = std::abs(by.hue) <= 180 ? by.hue : std::remainder(by.hue, 360);
    double hue = (grey ? 0 : hue_of(rgb, high, range)) + turn * (1.0 / 60);
    hue += hue < 0 ? 6 : 0;
    hue -= hue >= 6 ? 6 : 0;
    const double old_saturation = grey ? 0 : range / high;
    const double saturation = unit(by.add_saturation ? old_saturation + by.saturation : old_saturation * by.saturation);
    const double top = std::min(std::max(by.add_value ? high + 255 * by.value : high * by.value, 0.0), 255.0);

    const double depth = top * saturation;
    return {top - depth * unit(2 - std::abs(hue - 3)), top - depth * unit(std::abs(hue - 2) - 1),
            top - depth * unit(std::abs(hue - 4) - 1)};
}

Rgb light_background(const Rgb& background, const Rgb& p1, LbgFormula formula) {
    const auto [r, g, b] = background;
    const bool game = formula == LbgFormula::game;
    const Hsv lighten{.saturation = -0.2, .value = game ? 0.2 : 0, .add_saturation = true, .add_value = true};
    return mix(p1, adjust(background, lighten), game ? unit((r + g + b) / 150) : std::max({r, g, b}) / 255);
}

Rgb lighter(const Rgb& main) { return adjust(main, {.saturation = 0.65, .value = 0.15, .add_value = true}); }

Rgba to_rgba(const Color& color) {
    return {to_byte(color.rgb.r), to_byte(color.rgb.g), to_byte(color.rgb.b), to_byte(color.opacity * 255)};
}

std::optional<Hsv> parse_hsv(std::string_view text) {
    std::array<double, 5> fields{};
    for (auto& field : fields) {
        const auto end = &field == &fields.back() ? text.size() : text.find('a');
        const auto number = parse_number<double>(text.substr(0, end));
        if (!number || end == std::string_view::npos) return std::nullopt;
        field = *number;
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return Hsv{fields[0], fields[1], fields[2], fields[3] == 1, fields[4] == 1};
}

}  // namespace limn::color
