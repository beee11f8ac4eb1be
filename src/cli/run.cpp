#include "live/run.hpp"

#include <csignal>
#include <ctime>
#include <memory>
#include <random>

#include "cli/options.hpp"
#include "cli/print.hpp"
#include "core/replay.hpp"
#include "tools/bundle.hpp"
#include "tools/export.hpp"
#include "tools/output.hpp"

namespace limn::cli {
namespace {

std::int64_t local_now() {
    const std::time_t now = std::time(nullptr);
    std::tm parts{};
    return now + localtime_r(&now, &parts)->tm_gmtoff;
}

std::filesystem::path data_folder() {
    if (const char* chosen = std::getenv("XDG_DATA_HOME"); chosen != nullptr && chosen[0] == '/') return chosen;
    const char* home = std::getenv("HOME");
    return std::filesystem::path{home != nullptr ? home : "."} / ".local/share";
}

Exit draw_instead(const live::RunOptions& options) {
    const auto output = std::filesystem::absolute("limn-example.png");
    Player player{options.path, options.player};
    if (report(player.load()) != Exit::done || report(tools::export_frames(player, {output, 120, 121})) != Exit::done)
        return Exit::failed;
    fmt::print("There is no display, so the example was drawn to {}\n", output.native());
    return Exit::done;
}

/// SDL turns SIGTERM into a quit that saves. A terminal that closes deserves the same, and a closed pipe ends nothing.
void catch_signals() {
    std::signal(SIGPIPE, SIG_IGN);
    if (std::signal(SIGHUP, [](int) { std::raise(SIGTERM); }) == SIG_IGN)
        std::signal(SIGHUP, SIG_IGN);  // As under nohup.
}

Exit show(live::RunOptions options) {
    if (const auto free = tools::check_output(options.record, recording_mark, "a recording"); !free)
        return wrong_usage("--record " + free.error());
    std::optional<tools::ScratchFolder> example;
    if (options.path.empty()) {
        options.path = example.emplace().path() / "example";
        if (const auto unpacked = tools::unpack_showcase(options.path); !unpacked) return fail(unpacked.error());
    }
    // A file that is missing is a slip of the hand, not something to wait for.
    if (std::error_code ignored; !std::filesystem::exists(options.path, ignored))
        return report(Player{options.path}.load());

    if (options.player.replay.empty()) {
        options.player.seed = options.player.seed.value_or(std::random_device{}());
        options.player.date = options.player.date.value_or(local_now());
    }
    options.games_folder = data_folder() / "limn";
    options.built_in = example.has_value();
    options.report = [](const Diagnostics& diagnostics) { report(diagnostics); };
    options.note = note;
    catch_signals();
    const auto clean = live::run(options);
    if (clean) return *clean ? Exit::done : Exit::failed;
    return example ? draw_instead(options) : fail(clean.error(), "limn render PATH -o out.png needs none");
}

}  // namespace

Command run_command() {
    const auto run = std::make_shared<live::RunOptions>();
    run->player.scripts = Scripts::skip;
    std::vector options{text("path", "PATH", "The project; without one, the built-in example", run->path),
                        text("--record", "FILE", "Write the input to a replay, for --input", run->record)};
    add_player_options(options, run->player);
    return {"run", "Show a project in a window, and reload it at each save (the default command)", options,
            [run] { return show(*run); }};
}

}  // namespace limn::cli
