#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <unordered_set>

namespace limn::live {

/// Notices saves of a set of files, however an editor makes them. It watches their folders, so a file may be
/// replaced, or not exist yet. A folder in the set stands for everything directly inside it.
class Watcher {
public:
    Watcher();
    Watcher(const Watcher&) = delete;
    Watcher& operator=(const Watcher&) = delete;
    ~Watcher();

    /// Replaces the set. A file new to it that changed after `read_from` counts as saved. False if the system
    /// allows no more watches.
    bool watch(std::span<const std::filesystem::path> paths, std::chrono::system_clock::time_point read_from);

    /// Whether it is time to reload. Does not block.
    [[nodiscard]] bool changed();

private:
    using Clock = std::chrono::steady_clock;
    using Names = std::unordered_set<std::string>;  ///< An empty name stands for all.

    bool add(std::filesystem::path path, std::chrono::system_clock::time_point read_from,
             const std::unordered_map<int, Names>& before);
    void notice(int folder, std::uint32_t mask, const std::string& name);

    int inotify_;
    std::unordered_map<int, Names> folders_;
    std::optional<Clock::time_point> due_;
};

}  // namespace limn::live
