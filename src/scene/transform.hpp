#pragma once

#include <glm/mat4x4.hpp>
#include <span>

/// The lines of a transform, for scene files and scripts alike. The count of numbers picks the form.
namespace limn::scene {

/// x y [z]
[[nodiscard]] glm::mat4 translation(std::span<const float> numbers);
/// x y [z], or x y cx cy, or x y z cx cy cz
[[nodiscard]] glm::mat4 scaling(std::span<const float> numbers);
/// angle, or angle cx cy, or angle x y z. An axis of zero length turns nothing.
[[nodiscard]] glm::mat4 rotation_in_radians(std::span<const float> numbers);
[[nodiscard]] glm::mat4 rotation_in_degrees(std::span<const float> numbers);

/// A view matrix. When `up` is along the line of sight, another is chosen.
[[nodiscard]] glm::mat4 look_at(glm::vec3 eye, glm::vec3 centre, glm::vec3 up);

}  // namespace limn::scene
