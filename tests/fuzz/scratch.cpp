#include "scratch.hpp"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sanitizer/common_interface_defs.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <fstream>

#include "core/files.hpp"
#include "core/text.hpp"

namespace limn::fuzz {
namespace fs = std::filesystem;
namespace {

long checked(long result) {
    if (result < 0) throw std::system_error{errno, std::generic_category(), "Landlock cannot confine the fuzzer"};
    return result;
}

/// A mutated file can name any path.
void confine_to_this_folder() {
    // The first use starts llvm-symbolizer, which could not be started later.
    std::array<char, 256> unused{};
    __sanitizer_symbolize_pc(__builtin_return_address(0), "%f", unused.data(), unused.size());

    constexpr std::uint64_t reading = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
    const landlock_ruleset_attr everything{.handled_access_fs = LANDLOCK_ACCESS_FS_MAKE_SYM * 2 - 1};
    const auto rules = checked(syscall(SYS_landlock_create_ruleset, &everything, sizeof everything, 0));
    const auto allow = [&](const char* folder, std::uint64_t access) {
        const landlock_path_beneath_attr rule{access, open(folder, O_PATH | O_CLOEXEC)};
        checked(syscall(SYS_landlock_add_rule, rules, LANDLOCK_RULE_PATH_BENEATH, &rule, 0));
    };
    allow(".", everything.handled_access_fs & ~LANDLOCK_ACCESS_FS_EXECUTE);
    allow("/proc/self", reading);  // LeakSanitizer lists the threads.
    checked(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0));
    checked(syscall(SYS_landlock_restrict_self, rules, 0));
}

}  // namespace

void overwrite(const fs::path& file, std::string_view bytes) {
    fs::remove(file);  // Truncating would make ext4 wait for the disk.
    std::ofstream{file, std::ios::binary} << bytes;
}

std::vector<Sample> enter_scratch(const Target& target) {
    const auto folder = fs::path{"scratch"} / target.name;
    fs::create_directories(folder / "corpus");
    fs::current_path(folder);
    fs::remove_all("samples");
    for (const char* origin : {"tests/fuzz/seeds", "tests/scenes", "examples"})
        fs::copy(fs::path{LIMN_SOURCE_DIR} / origin, "samples", fs::copy_options::recursive);
    // The small game among the seeds does in seconds all that these do in minutes.
    for (const char* game : {"samples/lantern", "samples/templates/game"}) fs::remove_all(game);
    confine_to_this_folder();

    const auto extensions = split_words(target.extensions);
    std::vector<Sample> samples;
    for (const fs::path& file : fs::recursive_directory_iterator{"samples"})
        if (std::ranges::count(extensions, extension_of(file)) + std::ranges::count(extensions, file.filename()) > 0)
            samples.push_back({file, read_file(file).value()});
    std::ranges::sort(samples, {}, &Sample::file);
    for (std::size_t i = 0; i < samples.size(); ++i)
        overwrite("corpus/seed-" + std::to_string(i), static_cast<char>(i) + samples[i].bytes);
    return samples;
}

}  // namespace limn::fuzz
