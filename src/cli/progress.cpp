#include "cli/progress.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cmath>
#include <cstdio>

namespace limn::cli {

ProgressBar::~ProgressBar() {
    if (shown_ != Clock::time_point{}) std::fputs("\r\x1b[K", stderr);
}

void ProgressBar::show(const tools::Progress& progress) {
    const auto [drawn, skipped, total] = progress;
    constexpr std::int64_t width = 30;
    const auto now = Clock::now();
    // The first frame pays for compiling and seeking, so the clock starts after it.
    if (drawn == 0 || (drawn == 1 && total - skipped > 1)) start_ = now;
    if (total < 2 || now - shown_ < std::chrono::milliseconds{100} || isatty(STDERR_FILENO) == 0) return;
    shown_ = now;

    const auto done = drawn + skipped;
    const std::string bar(static_cast<std::size_t>(width * done / total), '#');
    fmt::print(stderr, "\r[{:-<{}}] {}/{}", bar, width, done, total);
    if (drawn > 1) {
        const double rate = static_cast<double>(drawn - 1) / std::chrono::duration<double>{now - start_}.count();
        const auto left = std::llround(static_cast<double>(total - done) / rate);
        fmt::print(stderr, "  {:.1f} frames/s  {}:{:02} left", rate, left / 60, left % 60);
    }
    std::fputs("\x1b[K", stderr);
}

}  // namespace limn::cli
