#pragma once

#include <vector>

#include "limn/logic.hpp"

namespace limn::stage {

/// All but `script-logic`.
[[nodiscard]] std::vector<LogicType> built_in_logics();

/// `script-logic`, which compiles C and runs it.
[[nodiscard]] LogicType script_logic();
/// Stands in for it when scripts are not trusted: it reports why, and does nothing.
[[nodiscard]] LogicType untrusted_script_logic(Severity severity);

}  // namespace limn::stage
