#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "scene/index.hpp"

namespace limn::scene {

/// The items of a list, sorted by entity, that belong to one.
template <class T>
[[nodiscard]] std::span<const T> parts_of(const std::vector<T>& list, Index entity) {
    return {std::ranges::lower_bound(list, entity, {}, &T::entity),
            std::ranges::upper_bound(list, entity, {}, &T::entity)};
}

}  // namespace limn::scene
