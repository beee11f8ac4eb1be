#include "core/files.hpp"

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <memory>

#include "core/limits.hpp"
#include "core/text.hpp"

namespace limn {
namespace fs = std::filesystem;
namespace {

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

File open(const fs::path& path, const char* mode) { return {std::fopen(path.c_str(), mode), std::fclose}; }

auto last_failure() { return failure(std::generic_category().message(errno)); }

Result<> write_then_rename(const fs::path& temporary, const fs::path& path, std::string_view bytes,
                           Durability durability, std::optional<fs::perms> permissions) {
    auto file = open(temporary, "wbxe");
    const bool done = file && (!permissions || fchmod(fileno(file.get()), static_cast<mode_t>(*permissions)) == 0) &&
                      std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
                      std::fflush(file.get()) == 0 &&
                      (durability == Durability::cached || fsync(fileno(file.get())) == 0) &&
                      std::fclose(file.release()) == 0 && std::rename(temporary.c_str(), path.c_str()) == 0;
    if (!done) return last_failure();
    return {};
}

}  // namespace

Result<std::string> read_file(const fs::path& path) {
    std::error_code error;
    const auto status = fs::status(path, error);
    if (error) return failure(error.message());
    // A pipe or a device could block, or never end.
    if (!fs::is_regular_file(status)) return failure(fs::is_directory(status) ? "it is a folder" : "it is not a file");
    const auto size = fs::file_size(path, error);
    if (error) return failure(error.message());
    if (size > limits::file_bytes)
        return failure(fmt::format("it is larger than the limit of {} MiB", limits::file_bytes >> 20U));

    const auto file = open(path, "rbe");
    if (!file) return last_failure();
    std::string bytes(size, '\0');
    bytes.resize(std::fread(bytes.data(), 1, size, file.get()));
    if (std::ferror(file.get()) != 0) return last_failure();
    return bytes;
}

Result<> write_file(const fs::path& path, std::string_view bytes, Durability durability,
                    std::optional<fs::perms> permissions) {
    const auto temporary = path.parent_path() / fmt::format(".limn-{}.tmp", gettid());
    std::error_code ignored;
    fs::remove(temporary, ignored);
    auto written = write_then_rename(temporary, path, bytes, durability, permissions);
    if (!written) fs::remove(temporary, ignored);
    return written;
}

fs::path resolve_path(const fs::path& folder, std::string_view typed) {
    std::string portable{typed};
    std::ranges::replace(portable, '\\', '/');
    return folder / portable;
}

fs::path in_any_case(const fs::path& path) {
    std::error_code error;
    if (fs::exists(path, error)) return path;
    for (fs::directory_iterator entry{path.parent_path() / ".", error}; !error && entry != fs::directory_iterator{};
         entry.increment(error))
        if (const auto name = entry->path().filename(); equal_ignoring_case(name.native(), path.filename().native()))
            return path.parent_path() / name;
    return path;
}

std::string extension_of(const fs::path& path) { return lower_case(path.extension().native()); }

}  // namespace limn
