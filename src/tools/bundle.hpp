#pragma once

#include <filesystem>
#include <string_view>

#include "core/result.hpp"

namespace limn::tools {

/// Writes a starter project. If any of its files is already there it writes nothing.
[[nodiscard]] Result<> unpack_template(std::string_view name, const std::filesystem::path& folder);

/// Writes the showcase, and beside that folder the game that it shows.
[[nodiscard]] Result<> unpack_showcase(const std::filesystem::path& folder);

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
