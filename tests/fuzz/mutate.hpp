#pragma once

#include <string>
#include <string_view>

namespace limn::fuzz {

/// Changes a word or a line, as a person would: changes to single bytes seldom get past a parser's first checks.
[[nodiscard]] std::string mutated(std::string text, std::string_view donor, unsigned seed);

}  // namespace limn::fuzz
