#pragma once

#include <span>

#include "core/report.hpp"
#include "glsl/unit.hpp"

namespace limn::glsl {

/// Compiles and links a program with glslang, so with no GL. A failure to link is reported at `program`.
void validate(std::span<const Unit> units, Api api, Span program, Report& report);

}  // namespace limn::glsl
