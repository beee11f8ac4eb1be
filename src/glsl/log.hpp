#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/report.hpp"
#include "glsl/editor.hpp"
#include "glsl/unit.hpp"

namespace limn::glsl {

/// A mistake that limn found itself, at a line of a unit's text.
struct Problem {
    int line = 1;
    std::string message;
    std::string help;
};

void report_problems(std::span<const Problem> problems, const Unit& unit, Report& report);

/// Where in the user's files each of `words`, which are views into the unit's text, was written.
[[nodiscard]] std::vector<Span> places_of(std::span<const std::string_view> words, const Unit& unit, Report& report);

/// Reports the errors in a log from Mesa, NVIDIA or glslang at the lines of the user's own file.
void report_compile_log(std::string_view log, const Unit& unit, const Rewritten& compiled, Report& report);

/// A failure to link belongs to no one file, so it is reported where the program is described.
void report_link_log(std::string_view log, Span program, Report& report);
void report_no_group_size(Span program, Report& report);

}  // namespace limn::glsl
