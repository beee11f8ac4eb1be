#pragma once

#include <filesystem>
#include <string_view>

#include "core/result.hpp"

namespace limn::embedded {
extern const std::string_view showcase;
}

namespace limn::tools {

/// Writes out a folder that `limn_embed` built into the program.
[[nodiscard]] Result<> unpack(std::string_view bundle, const std::filesystem::path& folder);

/// A new folder for temporary files, removed with all it holds.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    /// If it could not be made, writing into it fails.
    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

}  // namespace limn::tools
