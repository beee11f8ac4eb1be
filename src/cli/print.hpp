#pragma once

#include <nlohmann/json_fwd.hpp>
#include <span>
#include <string>
#include <string_view>

#include "cli/command.hpp"
#include "limn/diagnostic.hpp"

namespace limn::cli {

/// Whether a stream is a terminal whose user wants colour.
[[nodiscard]] bool shows_color(int descriptor);

/// To standard error. The result tells whether any was an error.
Exit report(std::span<const Diagnostic> diagnostics);
/// A line of progress, to standard error.
void note(std::string_view line);
/// Reports an error that has no place in a file.
Exit fail(std::string_view message, std::string_view help = {});
Exit wrong_usage(std::string_view message);

/// As one word of a shell, in quotes if it needs them.
[[nodiscard]] std::string shell_word(std::string_view text);

/// To standard output. Bytes that are not UTF-8 are replaced.
void print_json(const nlohmann::ordered_json& value);

}  // namespace limn::cli
