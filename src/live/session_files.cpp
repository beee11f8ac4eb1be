#include <fmt/format.h>

#include "live/screenshot.hpp"
#include "live/session.hpp"
#include "tools/output.hpp"

namespace limn::live {

void Session::load() {
    const auto started = std::chrono::system_clock::now();
    const bool is_first = !desk_.timeline && !has_errors(desk_.problems);
    auto problems = player_.load();
    audio_.reload();
    if (!watcher_.watch(player_.files(), started))
        options_.note("some files cannot be watched; raise fs.inotify.max_user_watches or max_user_instances");
    const bool failed = has_errors(problems);
    if (failed || problems != desk_.problems) options_.report(problems);
    if (failed)
        options_.note(player_.ready() ? "showing the last good version until the next save"
                                      : "waiting for the next save");
    else if (!is_first)
        options_.note("reloaded");
    take_problems(std::move(problems));
    next_frame_at_ = {};
    if (failed) return;
    if (!desk_.timeline) begin();
    if (const auto* game = desk_.engine.game(); game && game->data().icon) window_.set_icon(*game->data().icon);
}

void Session::begin() {
    desk_.timeline.emplace(desk_.engine, options_.player.fps);
    const scene::Project& project = *desk_.engine.project();
    const bool scales = std::ranges::all_of(
        project.passes, [](const scene::PassDesc& pass) { return !pass.draws_to_window() || pass.logical_size; });
    const bool is_natural = !options_.player.size && project.natural_size;
    window_.show(is_natural ? fitted(player_.size(), window_.desktop(), scales) : player_.size());
}

void Session::take_problems(Diagnostics problems) {
    desk_.problems = std::move(problems);
    paints_due_ = paints_to_settle;
    if (has_errors(desk_.problems)) return;
    reloaded_ = true;
    if (desk_.timeline) desk_.timeline->keep_progress();
    auto& records = desk_.passes.records();
    records.resize(std::min(records.size(), desk_.engine.project()->passes.size()));
}

void Session::grant_wishes() {
    if (std::exchange(desk_.wants_retune, false)) take_problems(desk_.engine.retune());
    if (std::exchange(desk_.wants_save, false)) announce(save_values());
    if (std::exchange(desk_.wants_screenshot, false) && desk_.timeline) {
        const auto stem = std::filesystem::weakly_canonical(options_.path).stem();
        const auto saved = save_screenshot(player_.capture(), stem.native(), options_.player.alpha);
        announce(saved ? "saved " + *saved : "cannot save a screenshot in the current folder: " + saved.error());
    }
}

std::string Session::save_values() {
    if (watcher_.changed()) load();
    if (!desk_.engine.tuning().changed()) return "no value has changed";
    if (options_.built_in) return "not saved: this example is built in; start your own with limn new";
    if (has_errors(desk_.problems)) return "not saved: mend the errors first";
    const auto saved = desk_.engine.save_tuning();
    if (!saved) return "not saved: " + saved.error();
    if (saved->empty()) return "not saved: these values are written in no file; give them with --set";
    load();
    return fmt::format("saved {}", fmt::join(*saved, ", "));
}

void Session::announce(std::string message) {
    options_.note(message);
    desk_.toast = std::move(message);
    toast_until_ = Clock::now() + std::chrono::seconds{4};
    paints_due_ = paints_to_settle;
}

bool Session::finish() {
    if (auto* renderer = desk_.engine.renderer()) renderer->observe(nullptr);
    if (!desk_.timeline) return false;
    desk_.engine.allow_saves(desk_.timeline->at_end());
    options_.report(player_.quit().diagnostics);
    const auto written =
        options_.record.empty()
            ? Result<>{}
            : tools::write_output(options_.record, to_text(desk_.timeline->recording()), Durability::on_disk);
    if (!options_.record.empty() && desk_.engine.tuning().changed())
        options_.note("a recording holds input only, not the values changed in the inspector");
    if (!written) options_.report({{.code = "output", .message = written.error()}});
    return written && !has_errors(desk_.problems);
}

}  // namespace limn::live
