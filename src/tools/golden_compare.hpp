#pragma once

#include "limn/image.hpp"

namespace limn::tools {

struct Tolerance {
    int levels = 2;      ///< How far any channel of a pixel may be off, out of 255.
    double percent = 0;  ///< How many of the pixels may be off by more.
};

struct Difference {
    bool tolerated = true;
    std::size_t pixels = 0;  ///< Those past the tolerance.
    int worst = 0;           ///< The largest difference, and where it is from the top left.
    int worst_x = 0;
    int worst_y = 0;
    Image picture;  ///< Red past the tolerance, blue within it, and elsewhere the wanted picture in dim grey.
};

/// The pictures must have one size.
[[nodiscard]] Difference compare(const Image& got, const Image& wanted, Tolerance tolerance);

}  // namespace limn::tools
