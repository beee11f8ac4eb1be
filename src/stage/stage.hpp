#pragma once

#include <span>
#include <vector>

#include "limn/effects.hpp"
#include "stage/actors.hpp"

namespace limn::stage {

/// The state of a running project. It reads no clock or device and touches nothing: all arrives in `Input`, and all
/// that it wants done leaves in `Effects`.
class Stage {
public:
    /// Takes over the state of `earlier` whose owner is still there, and leaves `earlier` usable.
    Stage(Shared<scene::Project> project, const scene::Places& places, std::span<const LogicType> logics,
          Report& report, const Stage* earlier = nullptr);

    void step(const Input& input, Effects& effects);

    [[nodiscard]] const Frame& frame() const { return frame_; }
    /// Whether frame n depends on the frames before it, even with no input.
    [[nodiscard]] bool has_state() const;
    /// Whether time alone changes the frame.
    [[nodiscard]] bool moves() const;

private:
    void keep_cameras(const Stage& earlier);

    Shared<scene::Project> project_;
    Frame frame_;
    std::vector<Actors> actors_;  ///< By scene.
};

}  // namespace limn::stage
