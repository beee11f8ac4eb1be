#include "world/save_folder.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/files.hpp"
#include "world/data/save.hpp"

namespace limn::world {
namespace fs = std::filesystem;
namespace {

struct Usable {
    fs::path path;
    std::string text;  ///< Empty when the file does not exist.
};

/// The first of `name`, `name.2`... that is absent or sound.
Usable first_usable(const fs::path& folder, const std::string& name, Report& report) {
    for (int number = 1;; ++number) {
        const auto path = folder / (number == 1 ? name : fmt::format("{}.{}", name, number));
        std::error_code ignored;
        if (!fs::exists(fs::symlink_status(path, ignored))) return {path};
        auto bytes = read_file(path);
        if (!bytes) {
            report.add(
                {.severity = Severity::warning,
                 .code = "damaged-save",
                 .file = path,
                 .message = fmt::format("cannot read this file, so it is kept and not used: {}", bytes.error())});
            continue;
        }
        const auto& source = report.add_source(path, std::move(*bytes));
        if (name == save_file ? read_save(source, report).has_value() : read_bindings(source, report).has_value())
            return {path, source.text};
    }
}

/// FNV-1a: unlike `std::hash`, it will be the same in every build.
std::uint32_t lasting_hash(std::string_view text) {
    std::uint32_t hash = 2'166'136'261U;
    for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 16'777'619U;
    return hash;
}

std::string bare_name(std::string name) {
    constexpr std::size_t longest = 100;
    name.resize(std::min(name.size(), longest));
    std::ranges::replace_if(
        name, [](unsigned char c) { return c < 0x80 && std::isalnum(c) == 0 && c != '-'; }, '_');
    return name;
}

}  // namespace

std::string save_folder_name(const GameData& data) {
    if (!data.settings.id.empty()) return bare_name(data.settings.id);
    std::error_code ignored;
    const auto place = fs::canonical(data.folder / ".", ignored);
    return fmt::format("{}-{:08x}", bare_name(place.filename()), lasting_hash(place.native()));
}

Stored load_stored(const fs::path& folder, const GameData& data) {
    Report report;
    Stored stored{first_usable(folder, save_file, report).text, first_usable(folder, bindings_file, report).text};
    if (stored.save.empty()) stored.save = first_usable(data.saved_folder, save_file, report).text;
    stored.problems = report.diagnostics();
    return stored;
}

Result<> store(const fs::path& folder, const SavedFile& file) {
    if (file.name != save_file && file.name != bindings_file)
        return failure(fmt::format("'{}' is not a file that a game saves", file.name));
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) return failure(fmt::format("cannot save in '{}': {}", folder.native(), error.message()));

    Report reported_on_loading;
    const auto path = first_usable(folder, file.name, reported_on_loading).path;
    const auto written = write_file(path, file.text, Durability::on_disk);
    if (!written) return failure(fmt::format("cannot save '{}': {}", path.native(), written.error()));
    return {};
}

}  // namespace limn::world
