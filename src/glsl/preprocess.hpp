#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "glsl/log.hpp"

namespace limn::glsl {

struct Define {
    std::string name;  ///< May end in a list of parameters.
    std::string value = "1";
};

[[nodiscard]] std::string define_lines(std::span<const Define> defines);

struct Preprocessed {
    std::string text;  ///< With no directives and no comments, and every line where it was.
    std::vector<Problem> problems;
};

/// Expands macros and resolves conditions as a browser does, where drivers differ from it and from each other.
[[nodiscard]] Preprocessed preprocess(std::string_view source, std::span<const Define> defines);

}  // namespace limn::glsl
