#pragma once

#include <cstddef>

namespace limn::tml::limits {

constexpr std::size_t nesting = 10'000;
constexpr std::size_t chain = 50;  ///< Templates within templates, and variables within variables.
constexpr std::size_t expression_nesting = 100;
constexpr std::size_t added_entries = 4'000'000;  ///< By templates, and again by variables.
constexpr std::size_t added_words = 16'000'000;
constexpr std::size_t added_text = 16'000'000;  ///< Bytes that expressions join.

}  // namespace limn::tml::limits
