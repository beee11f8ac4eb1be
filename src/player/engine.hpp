#pragma once

#include <future>
#include <memory>
#include <optional>

#include "gpu/renderer.hpp"
#include "player/reading.hpp"
#include "player/saves.hpp"
#include "player/tuning.hpp"
#include "stage/stage.hpp"

namespace limn::player {

/// The inside of a `Player`, whose functions these mirror.
class Engine {
public:
    Engine(std::filesystem::path path, PlayerOptions options);
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;
    ~Engine();

    Diagnostics load();
    [[nodiscard]] bool ready() const { return stage_.has_value(); }
    [[nodiscard]] const std::vector<std::filesystem::path>& files() const { return files_; }

    Effects step(const Input& input);
    Diagnostics seek(std::int64_t frame);
    Effects quit();
    /// The input of frame 0, as the options give it.
    [[nodiscard]] Input first_input() const;
    [[nodiscard]] bool animated() const { return ready() && (stage_->moves() || has_feedback_); }
    [[nodiscard]] int density() const { return project_ ? project_->density : 1; }
    [[nodiscard]] int draw_calls() const { return draw_calls_; }

    /// The games as they stand. They can be put back for as long as the project is not loaded again.
    [[nodiscard]] stage::Worlds& games() { return stage_->worlds(); }
    /// Steps with no save written, and drops the effects. It draws only if later frames depend on that.
    void skip(const Input& input);
    /// Draws the last step again.
    void redraw();
    /// Goes back to before frame 0.
    void rewind();
    /// While this is off, games' saves are dropped.
    void allow_saves(bool allowed) { saves_.allow(allowed); }
    void show_hitboxes(bool shown) { hitboxes_ = shown; }
    [[nodiscard]] bool feeds_back() const { return has_feedback_; }
    /// Whether frame n depends on the frames before it, even with no input.
    [[nodiscard]] bool has_state() const { return ready() && (has_feedback_ || stage_->has_state()); }

    [[nodiscard]] Tuning& tuning() { return tuning_; }
    /// Shows what has changed in `tuning`; otherwise like `load`.
    Diagnostics retune();
    [[nodiscard]] Result<std::vector<std::string>> save_tuning() { return tuning_.save(options_.settings); }

    /// Null until a load has succeeded.
    [[nodiscard]] const scene::Project* project() const { return project_.get(); }
    [[nodiscard]] const PlayerOptions& options() const { return options_; }
    [[nodiscard]] const Replay& replay() const { return replay_; }
    [[nodiscard]] const Saves& saves() const { return saves_; }
    /// The first that is being played, or null.
    [[nodiscard]] const world::Game* game();

    [[nodiscard]] bool borrows_context() const { return options_.context == GlContext::borrowed; }
    /// Makes the context current. Null when there is no usable driver, or another thread has the context.
    [[nodiscard]] gpu::Renderer* renderer();
    [[nodiscard]] bool held_by_another_thread() const { return context_ && !context_->make_current(); }
    void release_context() const;

private:
    Result<> start_gl();
    void share_unchanged_meshes(scene::Project& project) const;
    void add_samples(Reading& reading) const;
    void tell_refusal(Diagnostics& diagnostics);
    Diagnostics install(Reading& reading);
    [[nodiscard]] stage::Worlds::Starter starter(const scene::Project& project, Saves& saves, Report& report) const;
    [[nodiscard]] Saves hand_over_saves(const scene::Project& project, Report& report);

    std::filesystem::path path_;
    PlayerOptions options_;
    std::vector<LogicType> logics_;
    Saves saves_;
    std::future<std::unique_ptr<Reading>> first_reading_;
    std::vector<std::filesystem::path> files_;
    ImageCache images_;
    Tuning tuning_;
    bool hitboxes_ = false;

    Shared<scene::Project> project_;
    Replay replay_;
    bool has_feedback_ = false;
    std::optional<stage::Stage> stage_;
    std::optional<ReplayCursor> cursor_;  ///< Set while the stage has only followed the replay.
    std::int64_t next_frame_ = 0;
    std::int64_t next_unsaved_ = 0;  ///< Frames before this one have had their saves written.
    int draw_calls_ = 0;
    bool refusal_told_ = false;

    std::unique_ptr<gpu::HeadlessContext> context_;
    std::optional<gpu::Renderer> renderer_;
};

}  // namespace limn::player
