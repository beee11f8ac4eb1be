#include "core/loader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/encoding.hpp"
#include "core/files.hpp"
#include "core/image_file.hpp"
#include "core/limits.hpp"
#include "core/searching.hpp"
#include "core/text.hpp"

namespace limn {
namespace fs = std::filesystem;

std::string suggest_path(const fs::path& missing) {
    std::error_code error;
    if (const auto comment = missing.native().find(" #");
        comment != std::string::npos && fs::exists(missing.native().substr(0, comment), error))
        return "a comment cannot follow a name: move it to a line of its own";
    auto wrong = missing;
    while (wrong.has_relative_path() && wrong.has_parent_path() && !fs::exists(wrong.parent_path(), error))
        wrong = wrong.parent_path();
    if (fs::exists(wrong, error)) return {};

    const auto folder = wrong.has_parent_path() ? wrong.parent_path() : ".";
    std::vector<std::string> names;
    for (fs::directory_iterator entry{folder, error}; !error && entry != fs::directory_iterator{};
         entry.increment(error))
        names.push_back(entry->path().filename());
    std::ranges::sort(names);
    const auto best = nearest(wrong.filename().native(), std::vector<std::string_view>{names.begin(), names.end()});
    // A shared extension is no likeness.
    const std::string stem = best ? fs::path{*best}.stem() : "";
    if (!best || !nearest(wrong.stem().native(), std::array<std::string_view, 1>{stem})) return {};
    return fmt::format("did you mean '{}{}'?", *best, missing.native().substr(wrong.native().size()));
}

void Loader::refuse(std::string_view code, const fs::path& path, Span named_at, std::string_view reason,
                    std::string help) {
    auto message = fmt::format("cannot read '{}': {}", path.native(), reason);
    if (named_at.file != FileId::none)
        report_.error(code, named_at, std::move(message), std::move(help));
    else
        report_.add({.code = code, .file = path, .message = std::move(message), .help = std::move(help)});
}

std::optional<std::string> Loader::bytes(const fs::path& path, Span named_at) {
    if (const auto served = texts_.find(path); served != texts_.end() && served->second->path != path)
        return served->second->text;
    paths_.push_back(path);
    if (const auto draft = drafts_.find(path); draft != drafts_.end()) return draft->second;
    auto read = read_file(path);
    if (read) return std::move(*read);
    constexpr std::size_t large_folder = 5'000;
    auto help = worth_searching(large_folder, report_.error_count()) ? suggest_path(path) : "";
    refuse("missing-file", path, named_at, read.error(), help.empty() ? "check the name and the folder" : help);
    return std::nullopt;
}

const Source* Loader::text(const fs::path& path, Span named_at) {
    if (const auto known = texts_.find(path); known != texts_.end()) return known->second;
    auto read = bytes(path, named_at);
    if (!read) return nullptr;
    if (is_utf16(*read)) {
        report_.error("encoding", report_.add_source(path, {}).start(), "this file is saved as UTF-16",
                      "save it as UTF-8");
        return nullptr;
    }
    return texts_[path] = &report_.add_source(path, std::move(*read));
}

std::vector<FileId> Loader::texts() const {
    std::vector<FileId> ids;
    ids.reserve(texts_.size());
    for (const auto& text : texts_) ids.push_back(text.second->id);
    return ids;
}

Shared<Image> Loader::image(const fs::path& path, Span named_at) {
    const auto read = bytes(path, named_at);
    return read ? decode(*read, path, named_at) : Shared<Image>{};
}

Shared<Image> Loader::decode(std::string_view bytes, const fs::path& path, Span named_at) {
    const auto hash = std::hash<std::string_view>{}(bytes);
    if (const auto known = images_.find(hash); known != images_.end()) return known->second;
    if (const auto known = earlier_.find(hash); known != earlier_.end()) return images_[hash] = known->second;

    auto decoded = decode_image(bytes);
    if (decoded) return images_[hash] = Shared{std::move(*decoded)};
    refuse("bad-image", path, named_at, decoded.error(),
           fmt::format("save it again as a PNG of at most {0}x{0} pixels", limits::image_side));
    return {};
}

bool Loader::exists(const fs::path& path) {
    paths_.push_back(path);
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

}  // namespace limn
