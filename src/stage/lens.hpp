#pragma once

#include "limn/input.hpp"
#include "stage/frame.hpp"

namespace limn::stage {

/// The projection of a pass on a target of this size. The view is left as identity.
[[nodiscard]] PassFrame project_onto(const scene::ProjectionDesc& projection, Size target);

/// The middle of a target, as many whole times the logical size as fit; or, if not even one does, as large as fits.
[[nodiscard]] Area scaled_area(Size logical, Size target);

/// A view matrix after the held keys, or a drag of the mouse since the frame before, have moved it for one frame.
[[nodiscard]] glm::mat4 steer(const glm::mat4& view, const scene::CameraDesc& camera, const Controls& before,
                              const Input& input);

}  // namespace limn::stage
