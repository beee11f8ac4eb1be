#pragma once

#include <filesystem>
#include <map>
#include <string_view>

#include "core/files.hpp"

/// A path that the user typed may lead through links. The names that limn adds to it may not: the folder could be
/// someone else's, and a link in it would send the write anywhere.
namespace limn::tools {

/// Writes a file that the user named, making folders as needed. A failure is a whole message.
[[nodiscard]] Result<> write_output(const std::filesystem::path& path, std::string_view bytes,
                                    Durability durability = Durability::cached);

/// For a file that is written only after long work, and whose option is easily taken for a switch. Fails if it could
/// not be written, or would replace one that is not of the `kind` that starts with `opening`. An empty path passes.
[[nodiscard]] Result<> check_output(const std::filesystem::path& path, std::string_view opening, std::string_view kind);

/// As `write_output`, for a file of limn's naming inside a folder of the user's.
[[nodiscard]] Result<> write_inside(const std::filesystem::path& folder, const std::filesystem::path& name,
                                    std::string_view bytes);

/// Writes all of the files inside `folder`; or none, if one is already there or cannot be written.
[[nodiscard]] Result<> write_new_files(const std::filesystem::path& folder,
                                       const std::map<std::filesystem::path, std::string_view>& files);

/// A new, empty one, which the caller is to remove.
[[nodiscard]] Result<std::filesystem::path> make_temporary_folder();

}  // namespace limn::tools
