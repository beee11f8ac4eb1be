#include <unistd.h>

#include <atomic>
#include <csignal>
#include <memory>
#include <tuple>

#include "cli/options.hpp"
#include "cli/print.hpp"
#include "cli/progress.hpp"
#include "core/limits.hpp"
#include "tools/export.hpp"

namespace limn::cli {
namespace {

struct Arguments {
    std::string path;
    std::string output;
    bool resume = false;
    PlayerOptions player;
    FrameChoice frames;
};

std::atomic<int> stop_signal{0};

/// Ends as the signal would have, so that a shell's loop stops too.
void obey_signal() {
    std::signal(stop_signal, SIG_DFL);
    std::raise(stop_signal);
}

void give_up(int /*alarm*/) {
    constexpr std::string_view line = "\nlimn: interrupted in the middle of a frame\n";
    std::ignore = write(STDERR_FILENO, line.data(), line.size());
    obey_signal();
}

/// The export stops between frames. If it cannot, as inside a shader that never ends, the alarm ends it.
void ask_to_stop(int signal) {
    if (stop_signal.exchange(signal) == 0) alarm(3);
}

void catch_stop_signals() {
    std::signal(SIGALRM, give_up);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP})
        if (std::signal(signal, ask_to_stop) == SIG_IGN) std::signal(signal, SIG_IGN);  // As under nohup.
}

Diagnostics export_with_progress(Player& player, tools::Export job) {
    ProgressBar bar;
    job.progress = [&bar](const tools::Progress& progress) {
        bar.show(progress);
        return stop_signal == 0;
    };
    return tools::export_frames(player, job);
}

Exit render(const Arguments& arguments) {
    const auto range = arguments.frames.range(arguments.player);
    if (!range) return wrong_usage(range.error());
    const tools::Export job{arguments.output,       range->first,         range->second,
                            arguments.player.alpha, arguments.player.fps, arguments.resume};
    const auto output = tools::check_export(job);
    if (!output) return wrong_usage(output.error());
    if (output->is_video() && job.end - job.first == 1)
        note("this video has one frame; --duration S or --frames A:B gives it more");

    Player player{arguments.path, arguments.player};
    if (report(player.load()) != Exit::done) return Exit::failed;
    catch_stop_signals();
    const Exit result = report(export_with_progress(player, job));
    if (stop_signal != 0) obey_signal();
    return result;
}

}  // namespace

Command render_command() {
    const auto arguments = std::make_shared<Arguments>();
    std::vector options{required(text("path", "PATH", "The project", arguments->path)),
                        required(text("-o,--output", "OUT",
                                      "A .png, a pattern such as f%04d.png, .mp4, .webm, .mov, .gif, or - for RGBA",
                                      arguments->output)),
                        flag("--alpha", "Keep transparency", arguments->player.alpha),
                        number("--supersample", "N", "Average N by N samples for each pixel",
                               arguments->player.supersample, 1, limits::supersample),
                        flag("--resume", "Skip the frames whose PNG files are already there", arguments->resume)};
    add_range_options(options, arguments->frames);
    add_player_options(options, arguments->player);
    return {"render", "Draw frames to files, with no display", options, [arguments] { return render(*arguments); }};
}

}  // namespace limn::cli
