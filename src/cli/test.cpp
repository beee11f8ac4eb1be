#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <numeric>
#include <thread>

#include "cli/options.hpp"
#include "cli/print.hpp"
#include "tools/golden.hpp"
#include "tools/output.hpp"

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

Result<FrameRange> frames_to_compare(const FrameChoice& choice, const PlayerOptions& player) {
    auto range = choice.range(player);
    if (range && range->second - range->first > most_frames)
        return failure(fmt::format("a test compares at most {} frames", most_frames));
    return range;
}

Result<> adjust(tools::GoldenCase& run, const Arguments& arguments) {
    run.player = merged(run.player, arguments.player);
    run.tolerance = {arguments.levels.value_or(run.tolerance.levels),
                     arguments.percent.value_or(run.tolerance.percent)};
    const auto& [frame, time, frames, duration] = arguments.frames;
    if (!frame && !time && !frames && !duration) return {};
    return frames_to_compare(arguments.frames, run.player).map([&](FrameRange range) {
        run.frames.resize(static_cast<std::size_t>(range.second - range.first));
        std::iota(run.frames.begin(), run.frames.end(), range.first);
    });
}

void print(const tools::Outcome& outcome) {
    const auto word = fmt::format("{:<9}", to_text(outcome.verdict));
    const auto shown =
        shows_color(STDOUT_FILENO) ? fmt::format("\x1b[{}m{}\x1b[0m", outcome.good() ? 32 : 31, word) : word;
    fmt::print("{} {}\n", shown, outcome.project);
    std::fflush(stdout);
    for (std::string_view lines = outcome.details; !lines.empty();) fmt::print(stderr, "    {}\n", take_line(lines));
}

Exit test(const Arguments& arguments) {
    if (const auto range = frames_to_compare(arguments.frames, merged({}, arguments.player)); !range)
        return wrong_usage(range.error());
    if (const auto free = tools::check_output(arguments.junit, "<?xml", "test results"); !free)
        return wrong_usage("--junit " + free.error());
    auto options = arguments.golden;
    std::error_code ignored;
    if (!options.reference.empty() && options.update)
        return wrong_usage("--update would overwrite the frames of --against; update that project alone");
    if (!options.reference.empty() && !fs::exists(options.reference, ignored))
        return fail(fmt::format("--against: there is no '{}'", options.reference.native()));
    options.adjust = [&](tools::GoldenCase& run) { return adjust(run, arguments); };
    // The working folder may be a project, so it is no default.
    if (options.output.empty()) {
        const auto made = tools::make_temporary_folder();
        if (!made) return fail(made.error(), "name one with --output");
        options.output = *made;
    }

    std::vector<tools::Outcome> outcomes;
    tools::test_projects(arguments.paths, options, [&](const auto& outcome) { print(outcomes.emplace_back(outcome)); });
    if (arguments.golden.output.empty()) fs::remove(options.output, ignored);  // Only if no test failed into it.
    const auto good = std::ranges::count_if(outcomes, &tools::Outcome::good);
    fmt::print("{} of {} {}\n", good, outcomes.size(), options.update ? "up to date" : "passed");
    if (!arguments.junit.empty())
        if (const auto written = tools::write_output(arguments.junit, to_junit(outcomes)); !written)
            return fail(written.error());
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
