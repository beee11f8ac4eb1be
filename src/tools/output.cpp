#include "tools/output.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdlib>
#include <set>

#include "core/text.hpp"

namespace limn::tools {
namespace fs = std::filesystem;
namespace {

auto cannot_write(const fs::path& path, std::string_view reason) {
    return failure(fmt::format("cannot write '{}': {}", path.native(), reason));
}

}  // namespace

Result<> write_output(const fs::path& path, std::string_view bytes, Durability durability) {
    std::error_code error;
    if (path.has_parent_path()) fs::create_directories(path.parent_path(), error);
    if (error) return cannot_write(path, error.message());
    if (const auto written = write_file(path, bytes, durability); !written) return cannot_write(path, written.error());
    return {};
}

Result<> check_output(const fs::path& path, std::string_view opening, std::string_view kind) {
    if (path.empty()) return {};
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) return cannot_write(path, "it is a folder");
    if (fs::is_regular_file(fs::symlink_status(path, ignored)))
        if (const auto text = read_file(path);
            !text || !(text->empty() || without_byte_order_mark(*text).starts_with(opening)))
            return failure(fmt::format("would replace '{}', which does not hold {}", path.native(), kind));
    if (fs::is_other(path, ignored)) return {};
    auto folder = fs::absolute(path, ignored).parent_path();
    while (!fs::exists(folder, ignored) && folder.has_relative_path()) folder = folder.parent_path();
    if (access((folder / "").c_str(), W_OK) != 0) return cannot_write(path, std::generic_category().message(errno));
    return {};
}

// The file itself may be a link, since writing replaces that and not its target.
Result<> write_inside(const fs::path& folder, const fs::path& name, std::string_view bytes) {
    std::error_code ignored;
    for (auto part = name.parent_path(); part.has_relative_path(); part = part.parent_path())
        if (fs::is_symlink(folder / part, ignored))
            return cannot_write(
                folder / name,
                fmt::format("'{}' is a link, which could lead anywhere; make it a folder", (folder / part).native()));
    return write_output(folder / name, bytes);
}

Result<> write_new_files(const fs::path& folder, const std::map<fs::path, std::string_view>& files) {
    std::error_code ignored;
    const auto taken = [&](const fs::path& path) { return fs::exists(fs::symlink_status(path, ignored)); };
    std::set<fs::path, std::greater<>> made;  // What a folder holds comes before it.
    for (const auto& file : files) {
        const auto path = folder / file.first;
        if (taken(path)) return failure(fmt::format("'{}' already exists, so nothing was written", path.native()));
        for (auto part = path; part.has_relative_path() && !taken(part); part = part.parent_path()) made.insert(part);
    }
    for (const auto& [name, bytes] : files) {
        auto written = write_inside(folder, name, bytes);
        if (written) continue;
        for (const fs::path& part : made) fs::remove(part, ignored);
        return written;
    }
    return {};
}

Result<fs::path> make_temporary_folder() {
    std::error_code ignored;
    std::string pattern = fs::temp_directory_path(ignored) / "limn-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) return failure("cannot make a temporary folder");
    return pattern;
}

}  // namespace limn::tools
