#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace limn {

enum class Severity { warning, error };

/// One problem in a user's files. It owns its text, so it outlives the reading that found it.
struct Diagnostic {
    Severity severity = Severity::error;
    std::string_view code;  ///< A literal that never changes: tests and editors match on it.
    std::string file;       ///< Empty when no file is at fault.
    int line = 0;           ///< From 1; 0 when the file as a whole is meant.
    int column = 0;         ///< From 1, in characters.
    std::string message;    ///< What is wrong, in the words of the user's file.
    std::string help;       ///< What to write instead; may be empty.
    std::string before;     ///< The line up to the place; shortened when very long.
    std::string marked;     ///< The text at fault.
    std::string after;      ///< The rest of the line.

    bool operator==(const Diagnostic&) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

[[nodiscard]] bool has_errors(std::span<const Diagnostic> diagnostics);

/// Compiler-style text: place, message, the line underlined, and the help. `color` adds terminal escapes.
[[nodiscard]] std::string to_text(const Diagnostic& diagnostic, bool color = false);

}  // namespace limn
