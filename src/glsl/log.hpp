#pragma once

#include <string_view>

#include "core/report.hpp"
#include "glsl/editor.hpp"
#include "glsl/unit.hpp"

namespace limn::glsl {

/// Reports the errors in a log from Mesa, NVIDIA or glslang at the lines of the user's own file.
void report_compile_log(std::string_view log, const Unit& unit, const Rewritten& compiled, Report& report);

/// A failure to link belongs to no one file, so it is reported where the program is described.
void report_link_log(std::string_view log, Span program, Report& report);

}  // namespace limn::glsl
