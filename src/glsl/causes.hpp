#pragma once

#include <string>
#include <string_view>

#include "glsl/tokens.hpp"

/// What most likely lies behind a compiler's message.
namespace limn::glsl {

/// The first name or sign that a message quotes.
[[nodiscard]] std::string_view first_quoted(std::string_view message);

[[nodiscard]] std::string help_for(std::string_view message, const Tokens& tokens, std::size_t earlier_errors);

/// The character outside ASCII that a compiler stopped at on a line, or in a macro before it; empty if there is none.
[[nodiscard]] std::string_view stray_character(std::string_view message, const Tokens& tokens, std::string_view line);

struct Explanation {
    std::string message;
    std::string help;
};

[[nodiscard]] Explanation explain_stray(std::string_view character);

/// The brace of a file whose missing partner would give this message; empty if there is none.
[[nodiscard]] std::string_view unclosed_brace(std::string_view message, std::string_view source);

}  // namespace limn::glsl
