#pragma once

#include <span>
#include <vector>

#include "limn/effects.hpp"
#include "stage/figures.hpp"

namespace limn::stage {

struct Setup {
    std::span<const std::vector<Span>> places;  ///< Of each scene's logics; empty when nobody reads the report.
    std::span<const LogicType> logics;
    Report& report;
    Worlds::Starter start_world;
    double fps = 60;
};

/// The state of a running project. It reads no clock or device and touches nothing: all arrives in `Input`, and all
/// that it wants done leaves in `Effects`.
class Stage {
public:
    /// Takes over the state of `earlier` whose owner is still there, and leaves `earlier` usable.
    Stage(Shared<scene::Project> project, const Setup& setup, const Stage* earlier = nullptr);

    /// A step that is not `shown` moves only what later steps depend on.
    void step(const Input& input, Effects& effects, bool shown = true);
    /// Works out the colours and the canvases of the last step. Frames that are never drawn need none of it.
    /// `overlay` switches the view of games' hitboxes and triggers.
    const Frame& compose(bool overlay = false);

    [[nodiscard]] const Frame& frame() const { return frame_; }
    [[nodiscard]] Worlds& worlds() { return worlds_; }
    /// Whether frame n depends on the frames before it, even with no input.
    [[nodiscard]] bool has_state() const;
    /// Whether time alone changes the frame.
    [[nodiscard]] bool moves() const { return moves_; }

private:
    void pose_pass(std::size_t index, const Controls& before);
    void keep_cameras(const Stage& earlier);
    void apply_colors();
    [[nodiscard]] bool find_motion() const;

    Shared<scene::Project> project_;
    Frame frame_;
    std::vector<Actors> actors_;  ///< By scene.
    Colors colors_;
    Worlds worlds_;
    Figures figures_;
    bool moves_ = false;
};

}  // namespace limn::stage
