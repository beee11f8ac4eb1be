#include "tools/bundle.hpp"

#include <fmt/core.h>

#include "core/bundle.hpp"
#include "tools/output.hpp"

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
    for (const auto& [name, bytes] : files_in(bundle)) {
        if (!name.starts_with(prefix)) continue;
        const auto inside = name.substr(prefix.size());
        if (inside == "test.tml" || inside.starts_with("golden/")) continue;
        files[inside] = bytes;
    }
    return write_new_files(folder, files);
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

ScratchFolder::ScratchFolder() : path_{make_temporary_folder().value_or("/dev/null/limn")} {}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

}  // namespace limn::tools
