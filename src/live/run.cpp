#include "live/run.hpp"

#include "live/libraries.hpp"
#include "live/session.hpp"

namespace limn::live {
namespace {

PlayerOptions in_window(const RunOptions& options) {
    PlayerOptions player = options.player;
    player.context = GlContext::current;
    // A replay starts from a save of its own, which must not replace the user's.
    if (player.save_folder.empty() && player.replay.empty() && !options.built_in) {
        player.save_folder = options.games_folder;
        player.save_folder_per_game = true;
    }
    return player;
}

/// What was said of one project, trust above all, does not hold for the next.
RunOptions for_dropped(const RunOptions& earlier, std::filesystem::path path) {
    const PlayerOptions& was = earlier.player;
    return {.path = std::move(path),
            .player = {.fps = was.fps, .seed = was.seed, .date = was.date, .scripts = Scripts::skip},
            .games_folder = earlier.games_folder,
            .report = earlier.report,
            .note = earlier.note};
}

}  // namespace

Result<bool> run(RunOptions options) {
    keep_from_starting_a_bus();
    // Declared first because the player's GL objects must go before the context does.
    std::unique_ptr<Window> window;
    for (;;) {
        Player player{options.path, in_window(options)};
        if (!window) {
            auto opened = load_libraries().and_then(Window::open);
            if (!opened) return failure(opened.error());
            window = std::move(*opened);
        }
        Session session{options, player, *window};
        const bool clean = session.run();
        if (session.dropped().empty()) return clean;
        options = for_dropped(options, session.dropped());
        options.note("opening " + options.path.native());
    }
}

}  // namespace limn::live
