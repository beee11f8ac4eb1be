#pragma once

#include <chrono>
#include <cstdint>

namespace limn::cli {

/// A bar with the time left, on standard error if that is a terminal. It rubs itself out.
class ProgressBar {
public:
    explicit ProgressBar(std::int64_t total) : total_{total} {}
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    /// Skipped frames count as done, but say nothing of the speed.
    void show(std::int64_t drawn, std::int64_t skipped);

private:
    using Clock = std::chrono::steady_clock;

    std::int64_t total_;
    Clock::time_point start_;
    Clock::time_point shown_;
};

}  // namespace limn::cli
