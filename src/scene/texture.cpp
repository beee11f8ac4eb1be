#include "scene/texture.hpp"

#include <algorithm>

#include "core/limits.hpp"

namespace limn::scene {

Size FramebufferDesc::size_in(Size window) const {
    const auto side = [&](int written, const SizeExpression& expression, int otherwise) {
        const double whole = written > 0 ? written : expression.terms.empty() ? otherwise : expression.value_in(window);
        // Factors are floats, and 10 times 0.7 is to be 7.
        const double scaled = whole * scale * (1 + 1e-7);
        return scaled >= 1 ? static_cast<int>(std::min<double>(scaled, limits::image_side)) : 1;
    };
    const int width = side(size.width, expressions[0], window.width);
    return {width, storage.cube ? width : side(size.height, expressions[1], window.height)};
}

bool FramebufferDesc::follows_window() const {
    return size == Size{} && scale == 1 && !storage.cube && expressions == decltype(expressions){};
}

}  // namespace limn::scene
