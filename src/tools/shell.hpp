#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace limn::tools {

/// As one word of a shell, in quotes if it needs them.
[[nodiscard]] std::string shell_word(std::string_view text);
/// Likewise, and never to be taken for an option.
[[nodiscard]] std::string shell_path(const std::filesystem::path& path);

}  // namespace limn::tools
