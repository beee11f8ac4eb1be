#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "core/result.hpp"

namespace limn {

/// The bytes of a regular file of at most `limits::file_bytes`.
[[nodiscard]] Result<std::string> read_file(const std::filesystem::path& path);

enum class Durability { cached, on_disk };

/// Replaces a file in one step: a failure or a kill leaves the old file whole. The folder must exist.
[[nodiscard]] Result<> write_file(const std::filesystem::path& path, std::string_view bytes,
                                  Durability durability = Durability::cached,
                                  std::optional<std::filesystem::perms> permissions = {});

/// A path as a user typed it inside a file in `folder`; backslashes part folders too.
[[nodiscard]] std::filesystem::path resolve_path(const std::filesystem::path& folder, std::string_view typed);

/// For a file whose name limn fixes: `path`, or if that is absent, a neighbour whose name differs only in case.
[[nodiscard]] std::filesystem::path in_any_case(const std::filesystem::path& path);

/// In lower case, with its dot.
[[nodiscard]] std::string extension_of(const std::filesystem::path& path);

}  // namespace limn
