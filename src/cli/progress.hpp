#pragma once

#include <chrono>

#include "tools/export.hpp"

namespace limn::cli {

/// A bar with the time left, on standard error if that is a terminal. It rubs itself out.
class ProgressBar {
public:
    ProgressBar() = default;
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    /// Skipped frames count as done, but say nothing of the speed.
    void show(const tools::Progress& progress);

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point start_;
    Clock::time_point shown_;
};

}  // namespace limn::cli
