// Times limn's 2D against SFML, SDL2 and LÖVE. It needs a display of 1280x720: bench_canvas [WORKLOAD...]

#include <algorithm>

#include "bench.hpp"

namespace limn::bench {
namespace {

/// Libraries round a texel's edge each in their own way.
constexpr Likeness but_for_edges{.slack = 0.1};
/// SDL2 snaps turned and scaled sprites to whole pixels. Under the linear filter the peers darken edges and read
/// neighbouring sprites.
constexpr Likeness from_afar{.slack = 0.1, .side = 80};

std::vector<Entry> entries_for(const Workload& workload) {
    const auto entry = [&](const char* name, auto start, Likeness likeness = {}) {
        return Entry{name, [&workload, start] { return take_turn(*start(workload)); }, likeness};
    };
    const Likeness own = workload.warped ? but_for_edges : Likeness{};
    const Likeness peers = workload.filter == Filter::linear ? from_afar : own;
    const Entry love{"LÖVE", [&] { return turn_of_love(workload); }, peers};
    const Entry floor = entry("floor", with_nothing, any_picture);
    if (workload.zoom > 1) return {entry("limn", tilemap_with_limn), entry("SFML", tilemap_with_sfml), love, floor};

    if (!workload.fragment.empty()) return {entry("limn", with_scene_file), entry("SFML", with_sfml), floor};

    std::vector entries{entry("limn", with_limn), entry("scene.tml", with_scene_file, own),
                        entry("SFML", with_sfml, peers), love, floor};
    if (workload.filter == Filter::linear) return entries;
    const Likeness sdl = workload.warped ? from_afar : Likeness{.slack = 0.01};
    entries.push_back(entry("SDL2 opengl", with_sdl_opengl, sdl));
    entries.push_back(entry("SDL2 software", with_sdl_software, sdl));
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
