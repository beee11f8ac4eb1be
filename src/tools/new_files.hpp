#pragma once

#include <filesystem>
#include <map>
#include <string_view>

#include "core/result.hpp"

namespace limn::tools {

/// Writes all of the files, making folders as needed; or none, if one is already there or cannot be written.
[[nodiscard]] Result<> write_new_files(const std::map<std::filesystem::path, std::string_view>& files);

}  // namespace limn::tools
