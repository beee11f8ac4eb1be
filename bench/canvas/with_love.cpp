// LÖVE is a program of its own, so its turn is taken by love/main.lua.

#include <fmt/core.h>

#include <cmath>
#include <cstring>
#include <thread>

#include "bench.hpp"
#include "tools/bundle.hpp"
#include "tools/child.hpp"

namespace limn::bench {
namespace {

/// A line for each item, as love/main.lua reads them.
std::string items_file(const Workload& workload) {
    std::string text;
    for (const auto& [source, place, tint] : workload.items)
        text += fmt::format("{} {} {} {} {} {} {} {} {} {} {}\n", source.x, source.y, source.width, place.origin.x,
                            place.origin.y, std::atan2(place.across.y, place.across.x),
                            std::hypot(place.across.x, place.across.y), tint.r, tint.g, tint.b, tint.a);
    return text;
}

}  // namespace

Turn turn_of_love(const Workload& workload) {
    const tools::ScratchFolder folder;
    save(folder.path() / "sheet.png", encode_png(*workload.sheet, Channels::rgba));
    save(folder.path() / "items.txt", items_file(workload));
    const char* kind = workload.text ? "text" : "sprites";
    // The variables do what `keep_freed_memory` does.
    const auto love = tools::Child::run({"env", "MALLOC_TRIM_THRESHOLD_=1073741824", "MALLOC_TOP_PAD_=16777216",
                                         "MALLOC_MMAP_THRESHOLD_=4194304", "love", LIMN_BENCH_LOVE, folder.path(),
                                         workload.zoom > 1 ? "tilemap" : kind,
                                         workload.filter == Filter::linear ? "linear" : "nearest"})
                          .value();
    while (!love->poll()) std::this_thread::sleep_for(std::chrono::milliseconds{50});
    const auto time = read_file(folder.path() / "time.txt");
    if (!time) throw std::runtime_error{"LÖVE failed: " + love->output()};
    Turn turn{std::stod(*time), Image{screen}};
    const std::string pixels = read_file(folder.path() / "picture.rgba").value();
    const auto row = sizeof(Rgba) * screen.width;
    for (int y = 0; y < screen.height; ++y)
        std::memcpy(&turn.picture.at(0, y).r, &pixels.at(row * static_cast<std::size_t>(screen.height - 1 - y)), row);
    return turn;
}

}  // namespace limn::bench
