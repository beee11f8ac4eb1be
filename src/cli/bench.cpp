#include <sys/resource.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <memory>
#include <nlohmann/json.hpp>

#include "cli/options.hpp"
#include "cli/print.hpp"

namespace limn::cli {
namespace {

using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::duration<double, std::milli>;

struct Arguments {
    std::string path;
    int count = 60;
    bool json = false;
    PlayerOptions player;
    FrameChoice start;
    /// Until now the process has only been loading, on one thread, so its processor time is its age.
    Clock::time_point process_start = Clock::now() - std::chrono::microseconds{std::clock()};
};

double peak_megabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

Exit bench(const Arguments& arguments) {
    const auto range = arguments.start.range(arguments.player);
    if (!range) return wrong_usage(range.error());
    Player player{arguments.path, arguments.player};
    if (report(player.load()) != Exit::done) return Exit::failed;

    std::vector<double> times;
    auto last = arguments.process_start;
    for (int i = 0; i <= arguments.count; ++i) {
        if (report(player.seek(range->first + i)) != Exit::done) return Exit::failed;
        player.finish();
        const auto now = Clock::now();
        times.push_back(Milliseconds{now - std::exchange(last, now)}.count());
    }
    std::sort(times.begin() + 1, times.end());
    const double load = times[0];
    const double frame = times[times.size() / 2];

    if (arguments.json)
        print_json({{"load_ms", load},
                    {"frame_ms", frame},
                    {"draw_calls", player.draw_calls()},
                    {"peak_rss_mb", peak_megabytes()},
                    {"renderer", player.renderer()}});
    else
        fmt::print(
            "load        {:.1f} ms\nframe       {:.2f} ms\ndraw calls  {}\nmemory      {:.0f} MB\nrenderer    {}\n",
            load, frame, player.draw_calls(), peak_megabytes(), player.renderer());
    return Exit::done;
}

}  // namespace

Command bench_command() {
    const auto arguments = std::make_shared<Arguments>();
    std::vector options{
        required(text("path", "PATH", "The project", arguments->path)),
        number("--count", "N", "How many frames to time; the default is 60", arguments->count, 1, 10'000'000),
        flag("--json", "Print the figures as JSON", arguments->json)};
    add_moment_options(options, arguments->start);
    add_player_options(options, arguments->player);
    return {"bench", "Time the first frame, and the median of those after it", options,
            [arguments] { return bench(*arguments); }};
}

}  // namespace limn::cli
