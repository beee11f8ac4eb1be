#pragma once

#include <cstddef>

namespace limn {

/// Whether to look among so many names for the one that was meant. A long list is searched only for the first few
/// problems, or a file with thousands of both would take minutes to refuse.
[[nodiscard]] constexpr bool worth_searching(std::size_t names, std::size_t earlier_problems) {
    constexpr std::size_t short_list = 200;
    constexpr std::size_t comparisons = 200'000;
    return names <= short_list || earlier_problems * names <= comparisons;
}

}  // namespace limn
