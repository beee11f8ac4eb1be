#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace limn {

/// A width and a height in pixels.
struct Size {
    int width = 0;
    int height = 0;

    [[nodiscard]] std::size_t area() const {
        return static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
    }
    bool operator==(const Size&) const = default;
};

/// A colour with straight (not premultiplied) alpha.
struct Rgba {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    bool operator==(const Rgba&) const = default;
};

/// Pixels in rows, top row first, with no padding.
struct Image {
    Size size;
    std::vector<Rgba> pixels;

    Image() = default;
    explicit Image(Size extent, Rgba fill = {0, 0, 0, 0}) : size{extent}, pixels(extent.area(), fill) {}

    [[nodiscard]] Rgba& at(int x, int y) { return pixels[index(x, y)]; }
    [[nodiscard]] const Rgba& at(int x, int y) const { return pixels[index(x, y)]; }
    bool operator==(const Image&) const = default;

private:
    [[nodiscard]] std::size_t index(int x, int y) const {
        return Size{size.width, y}.area() + static_cast<std::size_t>(x);
    }
};

}  // namespace limn
