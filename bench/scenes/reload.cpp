// Times a save until its picture is finished, through the library: bench_reload PROJECT FILE SAVES
// Each save adds an empty line to that file of the project.

#include <fmt/core.h>
#include <sys/resource.h>

#include <fstream>

#include "race/race.hpp"

namespace limn::bench {
namespace {

long peak_megabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss / 1024;
}

void time_saves(const std::filesystem::path& project, const char* file, int saves) {
    Player player{project};
    const auto show = [&] {
        expect_clean(player.load());
        expect_clean(player.seek(0));
        player.finish();
    };
    show();
    const Image first = player.capture();
    const long at_start = peak_megabytes();
    long after_few = 0;
    std::vector<double> times;
    for (int i = 0; i < saves; ++i) {
        std::ofstream{project / file, std::ios::app} << '\n';
        times.push_back(milliseconds_of(show));
        if (i <= saves / 10) after_few = peak_megabytes();
    }
    if (player.capture() != first) throw std::runtime_error{"reloading changed the picture"};
    fmt::print(R"({{"reload": {{"ms": {:.3f}, "first_mb": {}, "early_mb": {}, "last_mb": {}}}}})"
               "\n",
               median(times), at_start, after_few, peak_megabytes());
}

}  // namespace
}  // namespace limn::bench

int main(int count, char** arguments) {
    if (count != 4) return 2;
    return limn::bench::guarded(
        [&] { limn::bench::time_saves(arguments[1], arguments[2], std::max(1, std::stoi(arguments[3]))); });
}
