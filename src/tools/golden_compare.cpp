#include "tools/golden_compare.hpp"

#include <algorithm>
#include <cstdlib>

namespace limn::tools {

Difference compare(const Image& got, const Image& wanted, Tolerance tolerance) {
    Difference found{.picture = Image{got.size}};
    for (int y = 0; y < got.size.height; ++y) {
        for (int x = 0; x < got.size.width; ++x) {
            const Rgba a = got.at(x, y);
            const Rgba b = wanted.at(x, y);
            const int off =
                std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b), std::abs(a.a - b.a)});
            const auto grey = static_cast<std::uint8_t>((b.r + b.g + b.b) / 9);
            const bool past = off > tolerance.levels;
            found.picture.at(x, y) = past ? Rgba{255, 0, 0} : off > 0 ? Rgba{0, 64, 192} : Rgba{grey, grey, grey};
            found.pixels += past ? 1 : 0;
            if (off <= found.worst) continue;
            found.worst = off;
            found.worst_x = x;
            found.worst_y = y;
        }
    }
    found.tolerated =
        static_cast<double>(found.pixels) * 100 <= tolerance.percent * static_cast<double>(got.size.area());
    return found;
}

}  // namespace limn::tools
