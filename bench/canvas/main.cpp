// Times limn's 2D against SFML, SDL2 and LÖVE. It needs a display of 1280x720: bench_canvas [WORKLOAD...]

#include <algorithm>

#include "bench.hpp"

namespace limn::bench {
namespace {

std::vector<Entry> entries_for(const Workload& workload) {
    const auto entry = [&](const char* name, auto start, double slack) {
        return Entry{name, [&workload, start] { return take_turn(*start(workload)); }, slack};
    };
    const Entry love{"LÖVE", [&] { return turn_of_love(workload); }, workload.slack};
    const Entry floor = entry("floor", with_nothing, 1);
    if (workload.zoom > 1)
        return {entry("limn", tilemap_with_limn, 0), entry("SFML", tilemap_with_sfml, 0), love, floor};

    // SDL2 snaps turned and scaled sprites to whole pixels.
    const double sdl_slack = workload.slack > 0 ? 1 : 0.01;
    std::vector entries{entry("limn", with_limn, 0), entry("scene.tml", with_scene_file, std::min(workload.slack, 0.1)),
                        entry("SFML", with_sfml, workload.slack), love, floor};
    if (workload.filter == Filter::linear) return entries;
    entries.push_back(entry("SDL2 opengl", with_sdl_opengl, sdl_slack));
    entries.push_back(entry("SDL2 software", with_sdl_software, sdl_slack));
    return entries;
}

}  // namespace
}  // namespace limn::bench

int main(int count, char** arguments) {
    using namespace limn::bench;
    return guarded([&] {
        for (const auto& workload : workloads())
            if (count == 1 || std::count(arguments + 1, arguments + count, workload.name) > 0)
                race(workload.name, entries_for(workload));
    });
}
