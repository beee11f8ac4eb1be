#pragma once

#include <span>
#include <string_view>

namespace limn::stage {

/// A function that scripts may call. To them an entity is a `LogicContext`, its transform a `glm::mat4`, and the
/// properties an `Input`.
struct ScriptFunction {
    std::string_view result;
    const char* name;
    std::string_view parameters;
    const void* address;
};

[[nodiscard]] std::span<const ScriptFunction> script_functions();

}  // namespace limn::stage
