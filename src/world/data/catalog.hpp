#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/loader.hpp"
#include "world/data/kinds.hpp"

namespace limn::world {

using Folders = std::array<std::filesystem::path, kinds.size()>;

/// The folder of each kind of file, given the text of `paths.txt`, which may be empty.
[[nodiscard]] Folders folders_of(const std::filesystem::path& game, std::string_view paths_text);

/// A reference as typed, in the one spelling that files are listed under.
[[nodiscard]] std::string normal_name(std::string_view typed);

/// Which files a game has.
class Catalog {
public:
    using Files = std::map<std::string, std::filesystem::path>;

    /// Lists the files of each kind that has an extension.
    Catalog(Folders folders, Loader& loader, Span named_at);

    /// Null when there is no such file. Also finds those the listing left out: images, and files behind a link.
    const std::filesystem::path* find(Kind kind, const std::string& name);
    /// Help for a name that `find` does not know; may be empty.
    [[nodiscard]] std::string suggest(Kind kind, const std::string& name) const;

    [[nodiscard]] const std::filesystem::path& folder(Kind kind) const { return folders_[index_of(kind)]; }
    [[nodiscard]] const Files& files(Kind kind) const { return files_[index_of(kind)]; }
    [[nodiscard]] const std::vector<std::filesystem::path>& scanned() const { return scanned_; }

private:
    void scan(Kind kind, Span named_at);
    /// Empty when there is no such file.
    std::filesystem::path look_for(Kind kind, const std::string& name);

    Folders folders_;
    Loader& loader_;
    std::array<Files, kinds.size()> files_;
    std::array<Files, kinds.size()> unlisted_;  ///< What else was asked for; the path is empty if it is missing.
    std::vector<std::filesystem::path> scanned_;
};

}  // namespace limn::world
