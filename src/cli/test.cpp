#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <memory>
#include <numeric>
#include <thread>

#include "cli/options.hpp"
#include "cli/print.hpp"
#include "core/files.hpp"
#include "tools/golden.hpp"

namespace limn::cli {
namespace fs = std::filesystem;
namespace {

constexpr std::int64_t most_frames = 100'000;

/// Values that no option can give, so that even an option's default value overrides a test file.
PlayerOptions nothing_given() { return {.fps = 0, .mouse_x = HUGE_VALF, .mouse_y = HUGE_VALF}; }

struct Arguments {
    std::vector<std::string> paths;
    fs::path junit;
    tools::GoldenOptions golden{.jobs = std::max(1U, std::thread::hardware_concurrency())};
    std::optional<int> levels;
    std::optional<double> percent;
    FrameChoice frames;
    PlayerOptions player = nothing_given();
};

/// What the command line changed wins over the project's test file.
PlayerOptions merged(const PlayerOptions& file, PlayerOptions given) {
    const PlayerOptions unchanged = nothing_given();
    const auto fill = [&](auto member) {
        if (given.*member == unchanged.*member) given.*member = file.*member;
    };
    fill(&PlayerOptions::size);
    fill(&PlayerOptions::fps);
    fill(&PlayerOptions::mouse_x);
    fill(&PlayerOptions::mouse_y);
    fill(&PlayerOptions::seed);
    fill(&PlayerOptions::replay);
    fill(&PlayerOptions::alpha);
    for (const auto& setting : file.settings)
        if (std::ranges::none_of(given.settings, [&](const auto& other) { return other.first == setting.first; }))
            given.settings.push_back(setting);
    return given;
}

void adjust(tools::GoldenCase& run, const Arguments& arguments) {
    run.player = merged(run.player, arguments.player);
    run.tolerance = {arguments.levels.value_or(run.tolerance.levels),
                     arguments.percent.value_or(run.tolerance.percent)};
    const auto& [frame, time, frames, duration] = arguments.frames;
    const auto range = arguments.frames.range(run.player.fps);
    if (!range || !(frame || time || frames || duration)) return;
    run.frames.resize(static_cast<std::size_t>(range->second - range->first));
    std::iota(run.frames.begin(), run.frames.end(), range->first);
}

void print(const tools::Outcome& outcome) {
    const auto word = fmt::format("{:<9}", to_text(outcome.verdict));
    const auto shown =
        shows_color(STDOUT_FILENO) ? fmt::format("\x1b[{}m{}\x1b[0m", outcome.good() ? 32 : 31, word) : word;
    fmt::print("{} {}\n", shown, outcome.project);
    std::fflush(stdout);
    for (std::string_view lines = outcome.details; !lines.empty();) fmt::print(stderr, "    {}\n", take_line(lines));
}

Exit write_junit(const fs::path& path, std::span<const tools::Outcome> outcomes) {
    std::error_code reported_by_the_write;
    fs::create_directories(path.parent_path(), reported_by_the_write);
    const auto written = write_file(path, tools::to_junit(outcomes));
    return written ? Exit::done : fail(fmt::format("cannot write '{}': {}", path.native(), written.error()));
}

Exit test(const Arguments& arguments) {
    const auto range = arguments.frames.range(merged({}, arguments.player).fps);
    if (!range) return wrong_usage(range.error());
    if (range->second - range->first > most_frames)
        return wrong_usage(fmt::format("a test compares at most {} frames", most_frames));
    auto options = arguments.golden;
    std::error_code ignored;
    if (!options.reference.empty() && options.update)
        return wrong_usage("--update would overwrite the frames of --against; update that project alone");
    if (!options.reference.empty() && !fs::exists(options.reference, ignored))
        return fail(fmt::format("--against: there is no '{}'", options.reference.native()));
    options.adjust = [&](tools::GoldenCase& run) { adjust(run, arguments); };
    // The working folder may be a project, so it is no default.
    if (options.output.empty()) {
        std::string pattern = fs::temp_directory_path(ignored) / "limn-test-XXXXXX";
        if (mkdtemp(pattern.data()) == nullptr) return fail("cannot make a temporary folder", "name one with --output");
        options.output = pattern;
    }

    std::vector<tools::Outcome> outcomes;
    tools::test_projects(arguments.paths, options, [&](const auto& outcome) { print(outcomes.emplace_back(outcome)); });
    if (arguments.golden.output.empty()) fs::remove(options.output, ignored);  // Only if no test failed into it.
    const auto good = std::ranges::count_if(outcomes, &tools::Outcome::good);
    fmt::print("{} of {} {}\n", good, outcomes.size(), options.update ? "up to date" : "passed");
    if (!arguments.junit.empty() && write_junit(arguments.junit, outcomes) != Exit::done) return Exit::failed;
    return good == std::ssize(outcomes) ? Exit::done : Exit::failed;
}

}  // namespace

Command test_command() {
    const auto arguments = std::make_shared<Arguments>();
    auto& golden = arguments->golden;
    std::vector options{
        paths("The projects", arguments->paths),
        flag("--update", "Store the frames as the golden ones", golden.update),
        text("--against", "PATH", "Use this project's test file and golden frames for all", golden.reference),
        text("-o,--output", "DIR", "Where pictures of failures go; the default is a temporary folder", golden.output),
        text("--junit", "FILE", "Write the results as JUnit XML", arguments->junit),
        number("--time-limit", "S", "For each project; the default is 60", golden.time_limit, 0.001, 1e6),
        number("-j,--jobs", "N", "Projects at a time; the default is one for each core", golden.jobs, 1U, 256U),
        number("--tolerance", "LEVELS", "How far a channel may be off; the default is 2", arguments->levels, 0, 255),
        number("--outliers", "PERCENT", "The share of pixels that may be off by more", arguments->percent, 0.0, 100.0),
        flag("--alpha", "Compare transparency too", arguments->player.alpha)};
    add_range_options(options, arguments->frames);
    add_player_options(options, arguments->player);
    return {"test", "Compare each project with its stored frames", options, [arguments] { return test(*arguments); }};
}

}  // namespace limn::cli
