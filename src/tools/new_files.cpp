#include "tools/new_files.hpp"

#include <fmt/core.h>

#include <set>

#include "core/files.hpp"

namespace limn::tools {
namespace fs = std::filesystem;

Result<> write_new_files(const std::map<fs::path, std::string_view>& files) {
    std::error_code ignored;
    const auto taken = [&](const fs::path& path) { return fs::exists(fs::symlink_status(path, ignored)); };
    std::set<fs::path, std::greater<>> made;  // What a folder holds comes before it.
    for (const auto& [path, bytes] : files) {
        if (taken(path)) return failure(fmt::format("'{}' already exists, so nothing was written", path.native()));
        for (auto part = path; part.has_relative_path() && !taken(part); part = part.parent_path()) made.insert(part);
    }
    for (const auto& [path, bytes] : files) {
        fs::create_directories(path.parent_path(), ignored);
        const auto written = write_file(path, bytes);
        if (written) continue;
        for (const fs::path& part : made) fs::remove(part, ignored);
        return failure(fmt::format("cannot write '{}': {}", path.native(), written.error()));
    }
    return {};
}

}  // namespace limn::tools
