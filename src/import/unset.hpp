#pragma once

#include <functional>
#include <string>

#include "core/report.hpp"
#include "glsl/declarations.hpp"
#include "glsl/unit.hpp"

namespace limn::import {

/// How to give a uniform its value, in the terms of one host; empty if it has one.
using Mend = std::function<std::string(const glsl::Declaration&)>;

/// Warns of each uniform that a stage reads and that has a mend. The scene reader, whose own mends are for a scene
/// file, then keeps quiet.
void warn_of_unset(const glsl::Unit& unit, const Mend& mend_for, Report& report);

}  // namespace limn::import
