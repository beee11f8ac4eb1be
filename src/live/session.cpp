#include "live/session.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>

#include "live/libraries.hpp"

namespace limn::live {
namespace {

using namespace std::chrono_literals;

bool is_key(const SDL_Event& event) { return event.type == SDL_KEYDOWN || event.type == SDL_KEYUP; }

bool is_press(const SDL_Event& event) {
    return is_key(event) || event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP;
}

}  // namespace

Session::Session(const RunOptions& options, Player& player, Window& window)
    : options_{options},
      player_{player},
      window_{window},
      devices_{player.engine().first_input().controls},
      desk_{player.engine()},
      name_{std::filesystem::weakly_canonical(options.path).filename()} {}

bool Session::run() {
    const LastWords last_words{[this] {
        options_.note("the display has gone");
        finish();
    }};
    load();
    if (!desk_.timeline) window_.show(player_.size());
    while (open_) {
        wait();
        if (watcher_.changed()) load();
        grant_wishes();
        if (window_.minimised()) {
            pace_.rest();
            carry_out({});
        } else if (Clock::now() >= next_frame_at_) {
            update();
        }
    }
    return finish();
}

/// Sleeps until the next frame is due, waking for events and often enough to notice a save at once.
void Session::wait() {
    constexpr long longest_ms = 12;
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(next_frame_at_ - Clock::now()).count();
    const bool idle = window_.minimised() || (paints_due_ == 0 && !moving_);
    const auto timeout = static_cast<int>(idle ? longest_ms : std::clamp(left, 0L, longest_ms));
    if (window_.minimised()) unseen_ = Unseen::nothing;
    if (held_back_ && unseen_ != Unseen::nothing) return SDL_Delay(static_cast<Uint32>(timeout));
    if (held_back_) handle(*std::exchange(held_back_, {}));
    SDL_Event event;
    for (int more = SDL_WaitEventTimeout(&event, timeout); more != 0; more = SDL_PollEvent(&event)) {
        // ImGui sees only how things stand at each frame, so each press and release gets one to itself.
        if (unseen_ == Unseen::press || (unseen_ == Unseen::motion && is_press(event))) {
            held_back_ = event;
            return;
        }
        handle(event);
    }
}

void Session::handle(const SDL_Event& event) {
    const bool is_ours = is_key(event) && event.key.keysym.sym >= SDLK_F1 && event.key.keysym.sym <= SDLK_F12;
    if (is_ours && event.type == SDL_KEYDOWN) press(event.key);
    if (event.type == SDL_DROPFILE) {
        dropped_ = event.drop.file;
        SDL_free(event.drop.file);
    }
    open_ &= event.type != SDL_QUIT && dropped_.empty();
    if (is_ours || event.type == SDL_WINDOWEVENT || desk_.panel || desk_.probe) paints_due_ = paints_to_settle;
    if (desk_.panel && event.type == SDL_MOUSEMOTION) unseen_ = Unseen::motion;
    if (desk_.panel && is_press(event) && !(is_key(event) && event.key.repeat != 0)) unseen_ = Unseen::press;
    const bool taken = ui_ && Ui::take(event) && desk_.panel;
    if (!is_ours && !taken) devices_.handle(event, window_);
}

void Session::press(const SDL_KeyboardEvent& key) {
    const SDL_Keycode code = key.keysym.sym;
    if (desk_.timeline && (code == SDLK_F6 || code == SDLK_F7)) desk_.timeline->step(code == SDLK_F6 ? -1 : 1);
    if (key.repeat != 0) return;
    if (desk_.timeline && code == SDLK_F5) desk_.timeline->toggle_pause();
    if (code == SDLK_F11) window_.toggle_fullscreen();
    if (code == SDLK_F1) desk_.picked.reset();
    constexpr std::pair<SDL_Keycode, bool Desk::*> switches[] = {
        {SDLK_F1, &Desk::panel},       {SDLK_F2, &Desk::wireframe},
        {SDLK_F3, &Desk::normals},     {SDLK_F4, &Desk::hitboxes},
        {SDLK_F8, &Desk::marks},       {SDLK_F9, &Desk::probe},
        {SDLK_F10, &Desk::wants_save}, {SDLK_F12, &Desk::wants_screenshot},
    };
    for (const auto& [its_key, on] : switches) desk_.*on ^= its_key == code;
}

void Session::update() {
    const auto now = Clock::now();
    const double period = 1 / std::max<double>(options_.player.fps, window_.refresh_rate());
    if (!desk_.toast.empty() && now >= toast_until_) {
        desk_.toast.clear();
        paints_due_ = paints_to_settle;
    }
    const bool drew = desk_.timeline && draw(now, period);
    if (!drew && paints_due_ == 0) return;
    const auto length = std::chrono::duration_cast<Clock::duration>(Seconds{period});
    next_frame_at_ = std::max(next_frame_at_ + length, now + length / 2);
    counted_frames_ += drew ? 1 : 0;
    paint();
    show_title(now);
    if (player_.animated()) devices_.start_pads();
}

gpu::DebugOptions Session::wanted_debugging() const {
    const bool floats = desk_.marks || desk_.probe;
    return {desk_.wireframe, desk_.normals, floats || desk_.picked || (desk_.panel && desk_.thumbnails), floats};
}

/// False if the picture is already as it should be.
bool Session::draw(Clock::time_point now, double period) {
    Timeline& timeline = *desk_.timeline;
    player::Engine& engine = desk_.engine;
    const Controls controls = devices_.take();
    const Size size = window_.pixels();
    const auto debugging = wanted_debugging();
    // Feedback does not survive a change of size, so a paused picture of it is stretched.
    const bool resized = size != drawn_.size && !(timeline.paused() && engine.feeds_back());
    const bool restyled = debugging != drawn_.debugging || desk_.hitboxes != drawn_.hitboxes;
    const bool stirred = controls != timeline.input().controls;
    moving_ = timeline.seeking() ||
              (!timeline.paused() && (runs() || timeline.replaying() || controls.keys.any() || stirred || stirred_));
    stirred_ = stirred;
    if (!moving_ || timeline.paused()) {
        pace_.rest();
        carry_out({});
    }
    if (!moving_ && !reloaded_ && !resized && !restyled) return false;

    engine.renderer()->observe(nullptr);
    if (timeline.seeking() && !timeline.catch_up(50ms)) return true;
    desk_.passes.watch(*engine.renderer(), *engine.project(), debugging);
    engine.show_hitboxes(desk_.hitboxes);
    const double longest = engine.has_state() || controls.keys.any() ? 0.1 : 1;
    if (timeline.seeking())
        carry_out(timeline.arrive(controls, size));
    else if (!timeline.paused())
        carry_out(timeline.play(controls, size, pace_.next(now, period, longest)));
    else if (reloaded_ || resized)
        timeline.repeat(resized ? size : timeline.input().size);
    else
        timeline.redraw();
    reloaded_ = false;
    drawn_ = {size, debugging, desk_.hitboxes};
    return true;
}

void Session::carry_out(const Effects& effects) {
    options_.report(effects.diagnostics);
    options_.report(audio_.play(effects));
    std::fputs(effects.printed.c_str(), stdout);
    std::fflush(stdout);
    if (!effects.title.empty()) name_ = effects.title;
    if (effects.toggle_fullscreen) window_.toggle_fullscreen();
    open_ &= !effects.quit;
}

void Session::paint() {
    if (const auto* layer = desk_.picked || desk_.marks ? desk_.watched() : nullptr)
        desk_.viewer.present(*layer, window_.pixels(), desk_.marks);
    else if (auto* renderer = desk_.engine.renderer())
        renderer->present(window_.pixels());
    paints_due_ = is_visible(desk_) ? std::max(paints_due_ - 1, 0) : 0;
    if (is_visible(desk_)) {
        if (!ui_) ui_.emplace(window_);
        ui_->begin();
        show_desk(desk_);
        Ui::end();
    }
    unseen_ = Unseen::nothing;
    window_.swap();
}

void Session::show_title(Clock::time_point now) {
    if (const Seconds span = now - counted_from_; span >= 1s) {
        rate_ = std::exchange(counted_frames_, 0) / span.count();
        counted_from_ = now;
    }
    const bool untrusted = std::ranges::count(desk_.problems, "untrusted-script", &Diagnostic::code) > 0;
    const char* state = has_errors(desk_.problems)        ? " (has errors)"
                        : desk_.engine.tuning().changed() ? " (unsaved values)"
                        : untrusted                       ? " (scripts need --trust)"
                                                          : "";
    std::string pace;
    if (desk_.timeline && desk_.timeline->paused())
        pace = desk_.timeline->seeking() ? " - seeking" : fmt::format(" - paused at frame {}", desk_.timeline->frame());
    else if (runs() && rate_ >= 1)
        pace = fmt::format(" - {:.0f} fps", rate_);
    window_.set_title(fmt::format("{}{}{} - limn", name_, state, pace));
}

}  // namespace limn::live
