#include "tools/bundle.hpp"

#include <fmt/core.h>

#include <cstdlib>

#include "core/bundle.hpp"
#include "core/files.hpp"

namespace limn::embedded {
extern const std::string_view showcase;
extern const std::string_view lantern;
extern const std::string_view templates;
}  // namespace limn::embedded

namespace limn::tools {
namespace fs = std::filesystem;
namespace {

/// Writes out the files of a bundle whose names begin with `prefix`, less the examples' own tests.
Result<> unpack(std::string_view bundle, std::string_view prefix, const fs::path& folder) {
    std::map<fs::path, std::string_view> files;
    std::error_code reported_by_the_write;
    for (const auto& [name, bytes] : files_in(bundle)) {
        if (!name.starts_with(prefix)) continue;
        const auto inside = name.substr(prefix.size());
        if (inside == "test.tml" || inside.starts_with("golden/")) continue;
        const auto path = folder / inside;
        if (fs::exists(fs::symlink_status(path, reported_by_the_write)))
            return failure(fmt::format("'{}' already exists, so nothing was written", path.native()));
        files[path] = bytes;
    }
    for (auto file = files.begin(); file != files.end(); ++file) {
        fs::create_directories(file->first.parent_path(), reported_by_the_write);
        const auto written = write_file(file->first, file->second);
        if (written) continue;
        for (auto done = files.begin(); done != file; ++done) fs::remove(done->first, reported_by_the_write);
        return failure(fmt::format("cannot write '{}': {}", file->first.native(), written.error()));
    }
    return {};
}

}  // namespace

Result<> unpack_template(std::string_view name, const fs::path& folder) {
    return unpack(embedded::templates, fmt::format("{}/", name), folder);
}

Result<> unpack_showcase(const fs::path& folder) {
    return unpack(embedded::showcase, {}, folder).and_then([&] {
        return unpack(embedded::lantern, {}, folder.parent_path() / "lantern");
    });
}

ScratchFolder::ScratchFolder() {
    std::error_code ignored;
    std::string pattern = fs::temp_directory_path(ignored) / "limn-XXXXXX";
    path_ = mkdtemp(pattern.data()) != nullptr ? pattern : "/dev/null/limn";
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

}  // namespace limn::tools
