#pragma once

#include <functional>
#include <string_view>

namespace limn::stage {

/// Runs a user's native code. If it crashes, it is abandoned, and the result says what it did; else that is empty.
///
/// The first call installs handlers for the signals of a crash. They pass on any that is raised outside this function.
[[nodiscard]] std::string_view run_guarded(const std::function<void()>& code);

}  // namespace limn::stage
