#include "race/race.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <glm/vec3.hpp>
#include <stdexcept>

#include "limn/memory.hpp"

namespace limn::bench {
namespace {

constexpr int rounds = 6;
constexpr double turn_milliseconds = 150;
constexpr std::size_t fewest_frames = 5;

class WithPlayer : public Contender {
public:
    WithPlayer(const std::filesystem::path& project, const PlayerOptions& options) : player_{project, options} {
        expect_clean(player_.load());
    }

    void draw(int frame) override {
        expect_clean(player_.seek(frame));
        player_.finish();
    }

    Image picture() override { return player_.capture(); }

private:
    Player player_;
};

bool differs(const Image& a, const Image& b, int left, int top, int side) {
    glm::ivec3 sum{0};
    for (int y = top; y < top + side; ++y) {
        for (int x = left; x < left + side; ++x) {
            const Rgba p = a.at(x, y);
            const Rgba q = b.at(x, y);
            sum += glm::ivec3{p.r - q.r, p.g - q.g, p.b - q.b};
        }
    }
    return std::max({std::abs(sum.r), std::abs(sum.g), std::abs(sum.b)}) > 4 * side * side;
}

double share_that_differs(const Image& a, const Image& b, int side) {
    if (a.size != b.size) return 1;
    const Size squares{a.size.width / side, a.size.height / side};
    double count = 0;
    for (int row = 0; row < squares.height; ++row)
        for (int column = 0; column < squares.width; ++column) count += differs(a, b, column * side, row * side, side);
    return count / static_cast<double>(squares.area());
}

}  // namespace

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

void expect_clean(const Diagnostics& diagnostics) {
    const auto error = std::ranges::find(diagnostics, Severity::error, &Diagnostic::severity);
    if (error != diagnostics.end())
        throw std::runtime_error{fmt::format("{}:{}: {}", error->file, error->line, error->message)};
}

std::unique_ptr<Contender> with_player(const std::filesystem::path& project, const PlayerOptions& options) {
    return std::make_unique<WithPlayer>(project, options);
}

Turn take_turn(Contender& contender) {
    int frame = 0;
    while (frame <= shown_frame) contender.draw(frame++);
    Image picture = contender.picture();
    std::vector<double> times;
    for (double spent = 0; times.size() < fewest_frames || spent < turn_milliseconds; spent += times.back())
        times.push_back(milliseconds_of([&] { contender.draw(frame++); }));
    return {median(times), std::move(picture)};
}

void race(std::string_view workload, std::span<const Entry> entries) {
    std::vector<Turn> best(entries.size());
    for (int round = 0; round < rounds; ++round)
        for (std::size_t i = 0; i < entries.size(); ++i)
            if (Turn turn = entries[i].run(); round == 0 || turn.milliseconds < best[i].milliseconds)
                best[i] = std::move(turn);

    std::vector<std::string> times;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const auto [slack, side] = entries[i].likeness;
        if (const double share = share_that_differs(best[i].picture, best[0].picture, side); share > slack)
            throw std::runtime_error{fmt::format("{}: {:.3f}% of the picture differs between {} and {}", workload,
                                                 100 * share, entries[0].name, entries[i].name)};
        times.push_back(fmt::format(R"("{}": {:.3f})", entries[i].name, best[i].milliseconds));
    }
    fmt::print("{{\"{}\": {{{}}}}}\n", workload, fmt::join(times, ", "));
}

int guarded(const std::function<void()>& work) {
    keep_freed_memory();
    try {
        work();
        return 0;
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
}

}  // namespace limn::bench
