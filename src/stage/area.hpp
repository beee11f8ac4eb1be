#pragma once

#include "limn/image.hpp"

namespace limn::stage {

/// Pixels of a target, from its bottom left.
struct Area {
    int x = 0;
    int y = 0;
    Size size;
};

}  // namespace limn::stage
