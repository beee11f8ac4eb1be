#include "player/engine.hpp"

#include <fmt/core.h>
#include <malloc.h>

#include <unordered_map>

#include "core/limits.hpp"
#include "player/supersample.hpp"

namespace limn::player {

namespace {

/// Reading large meshes takes several times their size, for which the memory that drawing has freed can make room.
void release_before_reading(const scene::Project* project) {
    constexpr std::size_t many_numbers = 1'000'000;
    std::size_t numbers = 0;
    for (std::size_t i = 0; project && i < project->meshes.size(); ++i)
        numbers += project->meshes[i].mesh->vertices.size();
    if (numbers >= many_numbers) malloc_trim(0);
}

/// The mouse keeps its place in the picture.
void resize(Input& input, Size size) {
    input.controls.mouse_x *= static_cast<float>(size.width) / static_cast<float>(input.size.width);
    input.controls.mouse_y *= static_cast<float>(size.height) / static_cast<float>(input.size.height);
    input.size = size;
}

}  // namespace

// Reading the files and starting the driver take about as long as each other, so they overlap.
Engine::Engine(std::filesystem::path path, PlayerOptions options)
    : path_{std::move(path)},
      options_{std::move(options)},
      logics_{logics_for(options_)},
      saves_{options_},
      first_reading_{std::async(std::launch::async, [this] { return read(path_, options_, logics_, {}); })} {}

Engine::~Engine() { static_cast<void>(renderer()); }

gpu::Renderer* Engine::renderer() { return renderer_ && !held_by_another_thread() ? &*renderer_ : nullptr; }

void Engine::release_context() const {
    if (context_) context_->release();
}

Result<> Engine::start_gl() {
    if (renderer()) return {};
    if (options_.context == GlContext::own) {
        auto context = gpu::HeadlessContext::create();
        if (!context) return failure(context.error());
        context_ = std::move(*context);
    }
    if (auto usable = gpu::check_current_context(); !usable) return usable;
    renderer_.emplace(gpu::RenderOptions{options_.batch, options_.alpha});
    return {};
}

/// Then the copy just read is freed, and the renderer knows the mesh by its address.
void Engine::share_unchanged_meshes(scene::Project& project) const {
    if (!project_) return;
    std::unordered_map<std::string_view, std::size_t> by_id;
    for (std::size_t i = 0; i < project_->meshes.size(); ++i)
        if (const auto& id = project_->meshes[i].id; !id.empty()) by_id[id] = i;
    for (std::size_t i = 0; i < project.meshes.size(); ++i) {
        const std::string& id = project.meshes[i].id;
        auto& mesh = project.meshes[i].mesh;
        const auto named = by_id.find(id);
        const auto was = named == by_id.end() ? i : named->second;
        if (was < project_->meshes.size() && project_->meshes[was].mesh == mesh) mesh = project_->meshes[was].mesh;
    }
}

/// Shaders are first compiled as they were written, so that their mistakes are told at the right lines.
void Engine::add_samples(Reading& reading) const {
    const int density = options_.supersample;
    const Size size = options_.size.value_or(reading.project.natural_size.value_or(Input{}.size));
    const int largest = renderer_->capabilities().largest_texture;
    if (std::max(size.width, size.height) > largest / density)
        reading.report.error("too-large", {},
                             fmt::format("{}x{} with --supersample {} is past this driver's limit of {} pixels a side",
                                         size.width, size.height, density, largest));
    static_cast<void>(renderer_->compile(Shared{reading.project}, reading.places, reading.report));
    if (!reading.report.failed()) supersample(reading.project, density, has_feedback(reading.project));
}

stage::Worlds::Starter Engine::starter(const scene::Project& project, Saves& saves, Report& report) const {
    return [&](scene::Index world) {
        world::Start start = saves.start(project, world, report);
        start.seed = first_input().seed;
        return start;
    };
}

/// The games that `project` leaves out save before any of its own starts, since that may be from the same folder.
Saves Engine::hand_over_saves(const scene::Project& project, Report& report) {
    Saves saves = saves_;
    if (!ready()) {
        saves.start_from(replay_);
        return saves;
    }
    const auto kept = stage_->worlds().kept_by(project);
    Effects effects;
    if (!report.failed()) stage_->worlds().quit(effects, kept);
    saves_.store(effects);
    for (auto& problem : effects.diagnostics) {
        problem.severity = Severity::warning;
        report.add(std::move(problem));
    }
    saves.renumber(kept);
    return saves;
}

Diagnostics Engine::load() {
    release_before_reading(project());
    const auto started = start_gl();
    const auto reading = first_reading_.valid() ? first_reading_.get() : read(path_, options_, logics_, images_);
    Report& report = reading->report;
    files_ = std::move(reading->files);
    if (!started) {
        report.error("no-driver", {}, started.error());
        return report.diagnostics();
    }

    if (report.failed()) return install(*reading);
    tuning_.adopt(*reading, options_.settings);
    return tuning_.changed() ? retune() : install(*reading);
}

Diagnostics Engine::retune() {
    PlayerOptions tuned = options_;
    tuned.settings = tuning_.with_changes(options_.settings);
    return install(*read(path_, tuned, logics_, images_, false, tuning_.drafts()));
}

Diagnostics Engine::install(Reading& reading) {
    Report& report = reading.report;
    // Shaders and scripts are tried even after an error, so that every problem shows at once.
    tuning_.apply_switches(reading.project);
    share_unchanged_meshes(reading.project);
    if (options_.supersample > 1) add_samples(reading);
    const Shared project{std::move(reading.project)};
    auto materials = renderer_->compile(project, reading.places, report);
    if (!ready()) replay_ = std::move(reading.replay);
    Saves saves = hand_over_saves(*project, report);
    stage::Stage stage{project,
                       {reading.places.logics, logics_, report, starter(*project, saves, report), options_.fps},
                       stage_ ? &*stage_ : nullptr};
    if (report.failed()) return report.diagnostics();

    project_ = project;
    saves_ = std::move(saves);
    images_ = std::move(reading.images);
    has_feedback_ = has_feedback(*project_);
    cursor_.reset();
    renderer_->install(project_, std::move(materials));
    stage_ = std::move(stage);
    return report.diagnostics();
}

Input Engine::first_input() const {
    Input input;
    input.size = options_.size.value_or(project_ ? project_->natural_size.value_or(input.size) : input.size);
    input.controls.mouse_x = options_.mouse_x;
    input.controls.mouse_y = options_.mouse_y;
    input.seed = options_.seed.value_or(replay_.seed.value_or(input.seed));
    input.date = options_.date.value_or(replay_.date.value_or(input.date));
    return input;
}

Effects Engine::step(const Input& input) {
    Effects effects;
    if (!ready()) return effects;
    cursor_.reset();
    next_frame_ = input.frame + 1;
    stage_->step(input, effects);
    saves_.store(effects);
    redraw();
    tell_refusal(effects.diagnostics);
    return effects;
}

void Engine::skip(const Input& input) {
    Effects dropped;
    cursor_.reset();
    next_frame_ = input.frame + 1;
    stage_->step(input, dropped, has_feedback_);
    if (has_feedback_) redraw();
}

void Engine::redraw() { draw_calls_ = renderer()->draw(stage_->compose(hitboxes_)); }

void Engine::tell_refusal(Diagnostics& diagnostics) {
    if (!renderer_->refusal() || std::exchange(refusal_told_, true)) return;
    diagnostics.push_back({.code = "no-driver",
                           .message = "the driver refused one of limn's own shaders: " + *renderer_->refusal(),
                           .help = "limn needs GLSL 3.30; 'limn doctor' shows what this driver has"});
}

Effects Engine::quit() {
    Effects effects;
    if (!ready()) return effects;
    stage_->worlds().quit(effects);
    saves_.store(effects);
    return effects;
}

const world::Game* Engine::game() {
    for (scene::Index i = 0; ready() && i < project_->worlds.size(); ++i)
        if (const auto* game = stage_->worlds().game(i)) return game;
    return nullptr;
}

void Engine::rewind() {
    if (next_frame_ > 0) {
        Report already_given;
        stage_.emplace(
            project_,
            stage::Setup{{}, logics_, already_given, starter(*project_, saves_, already_given), options_.fps});
        renderer()->rewind();
    }
    cursor_.emplace(replay_, first_input(), options_.fps);
    next_frame_ = 0;
}

Diagnostics Engine::seek(std::int64_t frame) {
    if (!ready()) return {};
    const bool has_history = has_state() || !replay_.events.empty();
    if (!cursor_ || (has_history && frame < next_frame_)) rewind();
    Effects effects;
    for (auto at = has_history ? next_frame_ : frame; at <= frame; ++at) {
        Input input = cursor_->at(at);
        if (options_.size) resize(input, *options_.size);
        effects = {.diagnostics = std::move(effects.diagnostics)};
        stage_->step(input, effects, has_feedback_ || at == frame);
        if (at >= next_unsaved_) saves_.store(effects);
        if (effects.quit) next_unsaved_ = limits::last_frame + 1;
        if (has_feedback_ || at == frame) redraw();
    }
    next_frame_ = frame + 1;
    next_unsaved_ = std::max(next_unsaved_, next_frame_);
    tell_refusal(effects.diagnostics);
    return std::move(effects.diagnostics);
}

}  // namespace limn::player
