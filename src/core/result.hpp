#pragma once

#include <string>
#include <tl/expected.hpp>
#include <utility>

namespace limn {

/// A value, or why there is none, for failures that have no place in a user's file.
template <class T = void>
using Result = tl::expected<T, std::string>;

[[nodiscard]] inline tl::unexpected<std::string> failure(std::string reason) {
    return tl::make_unexpected(std::move(reason));
}

}  // namespace limn
