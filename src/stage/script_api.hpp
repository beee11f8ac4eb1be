#pragma once

#include <span>
#include <string_view>

#include "limn/logic.hpp"

namespace limn::stage {

/// The entity whose script is running on this thread. A script can reach no other, so the pointers that it passes are
/// never followed, and a wrong or stale one does no harm.
inline thread_local LogicContext* scripted_entity = nullptr;

/// A function that scripts may call.
struct ScriptFunction {
    std::string_view result;
    const char* name;
    std::string_view parameters;
    const void* address;
};

[[nodiscard]] std::span<const ScriptFunction> script_functions();

}  // namespace limn::stage
