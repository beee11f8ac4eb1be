#include "scene/transform.hpp"

#include <glm/ext/matrix_transform.hpp>
#include <glm/trigonometric.hpp>

namespace limn::scene {
namespace {

constexpr glm::mat4 identity{1};

glm::vec3 vector_of(std::span<const float> numbers, float missing_z) {
    return {numbers[0], numbers[1], numbers.size() > 2 ? numbers[2] : missing_z};
}

glm::mat4 about(glm::vec3 centre, const glm::mat4& change) {
    return glm::translate(glm::translate(identity, centre) * change, -centre);
}

glm::mat4 rotation(float radians, std::span<const float> rest) {
    const glm::vec3 axis = rest.size() == 3 ? vector_of(rest, 0) : glm::vec3{0, 0, 1};
    if (glm::dot(axis, axis) == 0) return identity;
    const auto turn = glm::rotate(identity, radians, axis);
    return rest.size() == 2 ? about(vector_of(rest, 0), turn) : turn;
}

}  // namespace

glm::mat4 translation(std::span<const float> numbers) { return glm::translate(identity, vector_of(numbers, 0)); }

glm::mat4 scaling(std::span<const float> numbers) {
    if (numbers.size() <= 3) return glm::scale(identity, vector_of(numbers, 1));
    const auto half = numbers.size() / 2;
    return about(vector_of(numbers.last(half), 0), glm::scale(identity, vector_of(numbers.first(half), 1)));
}

glm::mat4 rotation_in_radians(std::span<const float> numbers) { return rotation(numbers[0], numbers.subspan(1)); }

glm::mat4 rotation_in_degrees(std::span<const float> numbers) {
    return rotation(glm::radians(numbers[0]), numbers.subspan(1));
}

glm::mat4 look_at(glm::vec3 eye, glm::vec3 centre, glm::vec3 up) {
    const auto sight = glm::normalize(centre - eye);
    for (const glm::vec3 candidate : {up, glm::vec3{0, 1, 0}})
        if (glm::length(glm::cross(sight, candidate)) > 1e-6F * glm::length(candidate))
            return glm::lookAt(eye, centre, candidate);
    return glm::lookAt(eye, centre, {0, 0, sight.y});
}

}  // namespace limn::scene
