#include "world/data/catalog.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "atlas/characters.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "world/data/lines.hpp"
#include "world/limits.hpp"

namespace limn::world {
namespace fs = std::filesystem;
namespace {

std::string_view last_part(std::string_view name) { return name.substr(name.rfind('/') + 1); }

std::size_t shared_start(std::string_view a, std::string_view b) {
    return static_cast<std::size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
}

/// Relative to `folder` even when it starts with a slash, since the original only ever joined the two.
fs::path inside(const fs::path& folder, std::string_view name) {
    name.remove_prefix(std::min(name.find_first_not_of("/\\"), name.size()));
    return resolve_path(folder, name.substr(0, name.find_last_not_of("/\\") + 1));
}

}  // namespace

Folders folders_of(const fs::path& game, std::string_view paths_text) {
    const auto lines = lines_of(paths_text);
    Folders folders;
    for (std::size_t i = 0; i < kinds.size(); ++i)
        folders[i] = inside(game, i < lines.size() ? lines[i].text : kinds[i].folder);
    return folders;
}

std::string normal_name(std::string_view typed) {
    const bool plain = typed.find('\\') == std::string_view::npos && typed.find("./") == std::string_view::npos &&
                       typed.find("//") == std::string_view::npos && !typed.starts_with('/');
    return plain ? atlas::composed(typed) : atlas::composed(inside({}, typed).lexically_normal().native());
}

Catalog::Catalog(Folders folders, Loader& loader, Span named_at) : folders_{std::move(folders)}, loader_{loader} {
    for (std::size_t i = 0; i < kinds.size(); ++i)
        if (!kinds[i].extension.empty()) scan(static_cast<Kind>(i), named_at);
    std::ranges::sort(scanned_);
    scanned_.erase(std::unique(scanned_.begin(), scanned_.end()), scanned_.end());
}

void Catalog::scan(Kind kind, Span named_at) {
    const auto& info = kinds[index_of(kind)];
    const auto& top = folder(kind);
    scanned_.push_back(top);
    std::size_t seen = 0;
    std::error_code error;
    for (fs::recursive_directory_iterator entry{top, fs::directory_options::skip_permission_denied, error};
         !error && entry != fs::recursive_directory_iterator{}; entry.increment(error)) {
        if (++seen > limits::files) {
            loader_.report().error("too-many-files", named_at,
                                   fmt::format("'{}' holds more than {} files", top.native(), limits::files),
                                   "check the folders that paths.txt names");
            return;
        }
        const auto& path = entry->path();
        std::error_code ignored;
        // Editors keep their locks and backups under hidden names.
        if (last_part(path.native()).starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (entry->is_directory(ignored)) {
            scanned_.push_back(path);
        } else if (const auto extension = extension_of(path);
                   !extension.empty() && (extension == info.extension || extension == info.alias)) {
            const auto& whole = path.native();
            const auto begin = whole.find_first_not_of('/', top.native().size());
            const auto name = std::string_view{whole}.substr(begin, whole.size() - extension.size() - begin);
            auto& listed = files_[index_of(kind)][atlas::composed(name)];
            if (listed.empty() || whole.ends_with(info.extension)) listed = path;
        }
    }
}

fs::path Catalog::look_for(Kind kind, const std::string& name) {
    // macOS writes the accents of file names decomposed.
    for (const auto& spelling : std::set{name, atlas::decomposed(name)})
        if (auto path = inside(folder(kind), spelling).concat(kinds[index_of(kind)].extension); loader_.exists(path))
            return path;
    return {};
}

const fs::path* Catalog::find(Kind kind, const std::string& name) {
    if (const auto listed = files(kind).find(name); listed != files(kind).end()) return &listed->second;
    const auto [entry, is_new] = unlisted_[index_of(kind)].try_emplace(name);
    if (is_new) entry->second = look_for(kind, name);
    return entry->second.empty() ? nullptr : &entry->second;
}

std::string Catalog::suggest(Kind kind, const std::string& name) const {
    const auto& info = kinds[index_of(kind)];
    if (info.extension.empty()) return suggest_path(inside(folder(kind), name));

    const auto stem = name.substr(0, name.rfind('.'));
    if (files(kind).contains(stem)) return fmt::format("did you mean '{}'? The extension is added for you", stem);

    std::vector<std::string_view> names;
    std::optional<std::string_view> moved;
    for (const auto& file : files(kind)) {
        const std::string_view other = names.emplace_back(file.first);
        if (last_part(other) == last_part(name) && (!moved || shared_start(other, name) > shared_start(*moved, name)))
            moved = other;
    }
    if (const auto best = moved ? moved : nearest(name, names)) return fmt::format("did you mean '{}'?", *best);
    return fmt::format("add the file '{}{}', or write 'none'", inside(folder(kind), name).native(), info.extension);
}

}  // namespace limn::world
