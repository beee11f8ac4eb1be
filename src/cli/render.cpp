#include <memory>

#include "cli/options.hpp"
#include "cli/print.hpp"
#include "tools/export.hpp"

namespace limn::cli {
namespace {

struct Arguments {
    std::string path;
    std::string output;
    PlayerOptions player;
    FrameChoice frames;
};

Exit render(const Arguments& arguments) {
    const auto range = arguments.frames.range(arguments.player.fps);
    if (!range) return wrong_usage(range.error());
    Player player{arguments.path, arguments.player};
    if (report(player.load()) != Exit::done) return Exit::failed;
    return report(
        tools::export_frames(player, {arguments.output, range->first, range->second, arguments.player.alpha}));
}

}  // namespace

Command render_command() {
    const auto arguments = std::make_shared<Arguments>();
    std::vector options{
        required(text("path", "PATH", "The project", arguments->path)),
        required(text("-o,--output", "OUT", "A .png, or a pattern such as f%04d.png", arguments->output)),
        flag("--alpha", "Keep transparency", arguments->player.alpha)};
    add_range_options(options, arguments->frames);
    add_player_options(options, arguments->player);
    return {"render", "Draw frames to files, with no display", options, [arguments] { return render(*arguments); }};
}

}  // namespace limn::cli
