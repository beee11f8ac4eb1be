#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/report.hpp"
#include "core/shared.hpp"
#include "limn/image.hpp"

namespace limn {

/// Decoded images by a hash of their file's bytes. Handing one reading's to the next saves decoding them again.
using ImageCache = std::unordered_map<std::size_t, Shared<Image>>;

/// Bytes to read in place of those on disk, by path.
using Drafts = std::unordered_map<std::string, std::string>;

/// The one way a reader opens files. It reports failures at `named_at`, the place where the user named the file,
/// and remembers every path asked for, found or not, so that all of them can be watched.
class Loader {
public:
    explicit Loader(Report& report, ImageCache earlier = {}, Drafts drafts = {})
        : report_{report}, earlier_{std::move(earlier)}, drafts_{std::move(drafts)} {}

    /// Null on failure. UTF-16 is refused by name. Asking twice gives the same source.
    const Source* text(const std::filesystem::path& path, Span named_at = {});
    std::optional<std::string> bytes(const std::filesystem::path& path, Span named_at = {});
    /// Empty on failure.
    Shared<Image> image(const std::filesystem::path& path, Span named_at = {});
    /// For a picture inside another file; `path` only names it in a report.
    Shared<Image> decode(std::string_view bytes, const std::filesystem::path& path, Span named_at);
    /// For optional files: reports nothing.
    bool exists(const std::filesystem::path& path);

    /// From now on `contents` answers for `path`, which need not exist. Problems in it name its own, other, path.
    void serve(const std::filesystem::path& path, const Source& contents) { texts_[path] = &contents; }

    [[nodiscard]] Report& report() const { return report_; }
    [[nodiscard]] const std::vector<std::filesystem::path>& paths() const { return paths_; }
    [[nodiscard]] const ImageCache& images() const { return images_; }
    /// The sources that stand for files, unlike those that a reader made up.
    [[nodiscard]] std::vector<FileId> texts() const;

private:
    void refuse(std::string_view code, const std::filesystem::path& path, Span named_at, std::string_view reason,
                std::string help);

    Report& report_;
    std::vector<std::filesystem::path> paths_;
    std::unordered_map<std::string, const Source*> texts_;
    ImageCache earlier_;
    Drafts drafts_;
    ImageCache images_;
};

/// Help for a path that does not exist: the existing one it most likely means, spelt from its first wrong part.
[[nodiscard]] std::string suggest_path(const std::filesystem::path& missing);

}  // namespace limn
