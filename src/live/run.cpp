#include "live/run.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <cstdio>

#include "core/files.hpp"
#include "live/audio.hpp"
#include "live/devices.hpp"
#include "live/opening_size.hpp"
#include "live/watcher.hpp"
#include "player/engine.hpp"

namespace limn::live {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

class Session {
public:
    Session(const RunOptions& options, Player& player, Window& window)
        : options_{options},
          player_{player},
          window_{window},
          devices_{player.engine().first_input().controls},
          name_{std::filesystem::weakly_canonical(options.path).filename()} {}

    bool run() {
        load();
        window_.show(opening_size(options_, player_.size()));
        while (open_) {
            wait();
            if (watcher_.changed()) load();
            if (!window_.minimised() && Clock::now() >= next_frame_at_) update();
        }
        options_.report(player_.quit().diagnostics);
        return save_recording() && !has_errors(problems_);
    }

private:
    void load() {
        const auto started = std::chrono::system_clock::now();
        auto problems = player_.load();
        audio_.reload();
        if (!watcher_.watch(player_.files(), started))
            options_.note("some files cannot be watched; raise fs.inotify.max_user_watches or max_user_instances");
        const bool failed = has_errors(problems);
        if (failed || problems != problems_) options_.report(problems);
        if (failed)
            options_.note(player_.ready() ? "showing the last good version until the next save"
                                          : "waiting for the next save");
        else if (frames_ > 0 || has_errors(problems_))
            options_.note("reloaded");
        problems_ = std::move(problems);
        stale_ = true;
        next_frame_at_ = {};
    }

    /// Sleeps until the next frame is due, waking for events and often enough to notice a save at once.
    void wait() {
        constexpr int longest_ms = 8;
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(next_frame_at_ - Clock::now()).count();
        const bool idle = window_.minimised() || (!stale_ && !moving_);
        SDL_Event event;
        for (int more = SDL_WaitEventTimeout(
                 &event, idle ? longest_ms : static_cast<int>(std::clamp<long>(left, 0, longest_ms)));
             more != 0; more = SDL_PollEvent(&event)) {
            open_ &= event.type != SDL_QUIT;
            stale_ |= event.type == SDL_WINDOWEVENT;
            devices_.handle(event, window_);
        }
    }

    void update() {
        const auto now = Clock::now();
        const Controls controls = devices_.take();
        const bool rested = !moving_;
        moving_ = player_.animated() || controls.keys.any() || controls != input_.controls;
        if (!moving_ && !stale_) return;
        stale_ = false;
        const auto period = std::chrono::duration_cast<Clock::duration>(
            Seconds{1 / std::max<double>(options_.player.fps, window_.refresh_rate())});
        next_frame_at_ = std::max(next_frame_at_ + period, now + period / 2);

        if (player_.ready()) step(controls, rested ? Seconds{period}.count() : Seconds{now - stepped_at_}.count(), now);
        player_.engine().renderer()->present(window_.pixels());
        window_.swap();
        show_title(now);
        if (player_.animated()) devices_.start_pads();
    }

    void step(const Controls& controls, double delta, Clock::time_point now) {
        const Input before = frames_ == 0 ? Input{} : input_;
        if (frames_ == 0) input_ = player_.engine().first_input();
        input_.frame = frames_++;
        input_.delta = input_.frame == 0 ? 0 : delta;
        input_.time += input_.delta;
        input_.size = window_.pixels();
        input_.controls = controls;
        stepped_at_ = now;
        if (!options_.record.empty()) recording_.record(before, input_);
        carry_out(player_.step(input_));
    }

    void carry_out(const Effects& effects) {
        options_.report(effects.diagnostics);
        options_.report(audio_.play(effects));
        std::fputs(effects.printed.c_str(), stdout);
        std::fflush(stdout);
        if (!effects.title.empty()) name_ = effects.title;
        if (effects.toggle_fullscreen) window_.toggle_fullscreen();
        open_ &= !effects.quit;
    }

    void show_title(Clock::time_point now) {
        if (const Seconds span = now - counted_from_; span.count() >= 1) {
            rate_ = static_cast<double>(frames_ - std::exchange(counted_frames_, frames_)) / span.count();
            counted_from_ = now;
        }
        const bool untrusted = std::ranges::count(problems_, "untrusted-script", &Diagnostic::code) > 0;
        window_.set_title(fmt::format("{}{}{} - limn", name_,
                                      has_errors(problems_) ? " (has errors)"
                                      : untrusted           ? " (scripts need --trust)"
                                                            : "",
                                      player_.animated() && rate_ >= 1 ? fmt::format(" - {:.0f} fps", rate_) : ""));
    }

    bool save_recording() {
        if (options_.record.empty()) return true;
        recording_.saves = player_.engine().saves().started_from();
        recording_.seed = input_.seed;
        recording_.date = input_.date;
        const auto written = write_file(options_.record, to_text(recording_), Durability::on_disk);
        if (!written) options_.report({{.code = "output", .file = options_.record, .message = written.error()}});
        return written.has_value();
    }

    const RunOptions& options_;
    Player& player_;
    Window& window_;
    Devices devices_;
    Audio audio_;
    Watcher watcher_;
    std::string name_;
    Diagnostics problems_;
    Replay recording_;
    Input input_;
    std::int64_t frames_ = 0;
    bool open_ = true;
    bool stale_ = true;    ///< The window no longer shows the project as it is.
    bool moving_ = false;  ///< The next frame may differ from the last.
    Clock::time_point stepped_at_;
    Clock::time_point next_frame_at_;
    Clock::time_point counted_from_ = Clock::now();
    std::int64_t counted_frames_ = 0;
    double rate_ = 0;
};

}  // namespace

Result<bool> run(const RunOptions& options) {
    // Declared first because the player's GL objects must go before the context does.
    std::unique_ptr<Window> window;
    PlayerOptions in_window = options.player;
    in_window.context = GlContext::current;
    Player player{options.path, in_window};
    auto opened = Window::open();
    if (!opened) return failure(opened.error());
    window = std::move(*opened);
    return Session{options, player, *window}.run();
}

}  // namespace limn::live
