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

/// To standard output. Bytes that are not UTF-8 are replaced.
void print_json(const nlohmann::ordered_json& value);

}  // namespace limn::cli
