// Times limn's canvas against SFML and SDL2: xvfb-run -a -s "-screen 0 1280x720x24" bench_canvas [WORKLOAD...]
// Prints the fastest peer of each workload as JSON, and every contender on standard error.

#include <fmt/format.h>
#include <malloc.h>

#include <algorithm>
#include <chrono>
#include <cmath>

#include "bench.hpp"

namespace limn::bench {
namespace {

using Clock = std::chrono::steady_clock;

struct Entry {
    std::string_view name;
    std::unique_ptr<Contender> (*start)(const Workload&);
    double milliseconds = INFINITY;  ///< The fastest frame, which other programs disturbed least.
    Image picture;
};

void take_turn(Entry& entry, const Workload& workload) {
    const auto contender = entry.start(workload);
    contender->draw(frame_of(workload, 0));
    entry.picture = contender->picture();
    const auto end = Clock::now() + std::chrono::milliseconds{250};
    for (int number = 1; number < 3 || Clock::now() < end; ++number) {
        const Frame frame = frame_of(workload, number);
        const auto start = Clock::now();
        contender->draw(frame);
        entry.milliseconds =
            std::min(entry.milliseconds, std::chrono::duration<double, std::milli>{Clock::now() - start}.count());
    }
}

double share_that_differs(const Image& a, const Image& b) {
    std::size_t count = 0;
    for (std::size_t i = 0; i < a.pixels.size(); ++i) {
        const Rgba p = a.pixels[i];
        const Rgba q = b.pixels[i];
        if (std::max({std::abs(p.r - q.r), std::abs(p.g - q.g), std::abs(p.b - q.b)}) > 4) ++count;
    }
    return static_cast<double>(count) / static_cast<double>(a.pixels.size());
}

std::string race(const Workload& workload) {
    std::vector<Entry> entries{{"limn", with_limn},
                               {"SFML", with_sfml},
                               {"SDL2 opengl", with_sdl_opengl},
                               {"SDL2 software", with_sdl_software}};
    if (workload.tilemap) entries = {{"limn", tilemap_with_limn}, {"SFML", tilemap_with_sfml}};
    for (int round = 0; round < 3; ++round)
        for (Entry& entry : entries) take_turn(entry, workload);

    const Entry& ours = entries[0];
    for (const Entry& entry : entries)
        fmt::print(stderr, "{:20} {:14} {:8.2f} ms {:6.2f}% of pixels differ\n", workload.name, entry.name,
                   entry.milliseconds, 100 * share_that_differs(entry.picture, ours.picture));
    if (share_that_differs(entries[1].picture, ours.picture) > workload.slack)
        throw std::runtime_error{workload.name + ": limn's picture is not SFML's"};
    const Entry& best = *std::ranges::min_element(entries.begin() + 1, entries.end(), {}, &Entry::milliseconds);
    return fmt::format(R"({{"name": "{}", "peer": "{}", "peer_ms": {:.3f}, "limn_ms": {:.3f}}})", workload.name,
                       best.name, best.milliseconds, ours.milliseconds);
}

}  // namespace
}  // namespace limn::bench

int main(int argc, char** argv) try {
    // The limn program tunes malloc like this, and the peers gain as much from it.
    mallopt(M_TRIM_THRESHOLD, 1 << 30);
    mallopt(M_TOP_PAD, 16 << 20);
    mallopt(M_MMAP_THRESHOLD, 32 << 20);

    std::vector<std::string> rows;
    for (const auto& workload : limn::bench::workloads())
        if (argc == 1 || std::count(argv + 1, argv + argc, workload.name) > 0)
            rows.push_back(limn::bench::race(workload));
    fmt::print("[\n  {}\n]\n", fmt::join(rows, ",\n  "));
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    std::fputc('\n', stderr);
    return 1;
}
