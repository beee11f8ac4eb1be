#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "glsl/tokens.hpp"

namespace limn::glsl {

/// In native GLSL one function of a built-in's name hides all its forms. So the shader's own is renamed, with every
/// call, and the forms that it does not replace are forwarded under the new name.
struct Overloads {
    std::vector<std::string_view> names;
    std::vector<std::string_view> hidden;  ///< By a uniform, which keeps its name. Only the calls are renamed.
    std::string forwarders;
};

/// Whether the name at `at`, in preprocessed source, is that of a function being declared.
[[nodiscard]] bool declares_function(const Tokens& tokens, std::size_t at);

[[nodiscard]] Overloads overloads_in(const Tokens& tokens, std::span<const std::string_view> uniforms);

}  // namespace limn::glsl
