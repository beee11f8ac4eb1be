#include "tools/bundle.hpp"

#include <fmt/core.h>

#include <cstdlib>

#include "core/bundle.hpp"
#include "core/files.hpp"

namespace limn::tools {
namespace fs = std::filesystem;

Result<> unpack(std::string_view bundle, const fs::path& folder) {
    for (const auto& [name, bytes] : files_in(bundle)) {
        const auto path = folder / name;
        std::error_code reported_by_the_write;
        fs::create_directories(path.parent_path(), reported_by_the_write);
        if (const auto written = write_file(path, bytes); !written)
            return failure(fmt::format("cannot write '{}': {}", path.native(), written.error()));
    }
    return {};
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
