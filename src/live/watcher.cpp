#include "live/watcher.hpp"

#include <sys/inotify.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <utility>

namespace limn::live {
namespace fs = std::filesystem;
using namespace std::chrono_literals;
namespace {

constexpr std::uint32_t finished = IN_CLOSE_WRITE | IN_MOVED_TO | IN_Q_OVERFLOW;
constexpr std::uint32_t begun = IN_CREATE | IN_DELETE | IN_MOVED_FROM | IN_ATTRIB | IN_DELETE_SELF | IN_MOVE_SELF;
/// An editor that deletes a file before writing it again is given this long.
constexpr auto patience = 200ms;

bool changed_since(const fs::path& path, std::chrono::system_clock::time_point moment) {
    constexpr auto coarseness = 10ms;  // Of the clock that stamps files.
    struct stat status {};
    return stat(path.c_str(), &status) == 0 && std::chrono::seconds{status.st_ctim.tv_sec} +
                                                       std::chrono::nanoseconds{status.st_ctim.tv_nsec} + coarseness >=
                                                   moment.time_since_epoch();
}

}  // namespace

Watcher::Watcher() : inotify_{inotify_init1(IN_NONBLOCK | IN_CLOEXEC)} {}

Watcher::~Watcher() { close(inotify_); }

bool Watcher::add(fs::path path, std::chrono::system_clock::time_point read_from,
                  const std::unordered_map<int, Names>& before) {
    // When folders are missing, the first of them to appear is the news.
    std::error_code ignored;
    while (path.has_relative_path() && !fs::is_directory(path.parent_path(), ignored)) path = path.parent_path();
    const int folder = inotify_add_watch(inotify_, path.parent_path().c_str(), finished | begun);
    if (folder < 0) return errno == EACCES || errno == ENOENT;
    const std::string name = path.filename();
    const auto known = before.find(folder);
    const bool is_new =
        folders_[folder].insert(name).second && (known == before.end() || !known->second.contains(name));
    if (is_new && changed_since(path, read_from)) due_ = Clock::now();
    return true;
}

bool Watcher::watch(std::span<const fs::path> paths, std::chrono::system_clock::time_point read_from) {
    const auto before = std::exchange(folders_, {});
    bool all = true;
    for (const auto& given : paths) {
        std::error_code error;
        const auto path = fs::absolute(given, error);
        all &= add(fs::is_directory(path, error) ? path / "" : path, read_from, before);
        if (fs::is_symlink(path, error)) all &= add(fs::weakly_canonical(path, error), read_from, before);
    }
    for (const auto& was : before)
        if (!folders_.contains(was.first)) inotify_rm_watch(inotify_, was.first);
    return all;
}

void Watcher::notice(int folder, std::uint32_t mask, const std::string& name) {
    const auto watched = folders_.find(folder);
    const bool matters = watched != folders_.end() && (name.empty() || watched->second.contains(name) ||
                                                       (watched->second.contains("") && !name.starts_with('.')));
    if (!matters && (mask & IN_Q_OVERFLOW) == 0) return;
    if ((mask & finished) != 0)
        due_ = Clock::now();
    else if ((mask & begun) != 0)
        due_ = Clock::now() + patience;
}

bool Watcher::changed() {
    alignas(inotify_event) std::array<char, 16384> buffer;
    for (ssize_t size = 0; (size = read(inotify_, buffer.data(), buffer.size())) > 0;) {
        for (const char* at = buffer.data(); at < buffer.data() + size;) {
            const auto* event = reinterpret_cast<const inotify_event*>(at);
            notice(event->wd, event->mask, event->len > 0 ? event->name : "");
            at += sizeof(inotify_event) + event->len;
        }
    }
    if (!due_ || *due_ > Clock::now()) return false;
    due_.reset();
    return true;
}

}  // namespace limn::live
