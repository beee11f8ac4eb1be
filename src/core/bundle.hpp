#pragma once

#include <map>
#include <string_view>

namespace limn {

/// The bytes of each file, by its path inside a folder that `limn_embed` built into the program.
[[nodiscard]] std::map<std::string_view, std::string_view> files_in(std::string_view bundle);

}  // namespace limn
