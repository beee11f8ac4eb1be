#include "stage/lens.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace limn::stage {
namespace {

using scene::Fit;
using Kind = scene::ProjectionDesc::Kind;

glm::vec2 fitted(glm::vec2 box, Fit fit, float aspect) {
    const glm::vec2 from_other_side{box.y * aspect, box.x / aspect};
    switch (fit) {
        case Fit::width:
            return {box.x, from_other_side.y};
        case Fit::height:
            return {from_other_side.x, box.y};
        case Fit::shrink:
            return glm::max(box, from_other_side);
        case Fit::crop:
            return glm::min(box, from_other_side);
        case Fit::stretch:
            break;
    }
    return box;
}

PassFrame ortho(const std::array<float, 6>& sides, Fit fit, Size target) {
    const auto [left, right, bottom, top, near, far] = sides;
    const glm::vec2 extent{right - left, top - bottom};
    const auto size =
        fitted(glm::abs(extent), fit, static_cast<float>(target.width) / static_cast<float>(target.height));
    const auto growth = (size - glm::abs(extent)) * glm::sign(extent) / 2.0F;
    return {.size = target,
            .projection = glm::ortho(left - growth.x, right + growth.x, bottom - growth.y, top + growth.y, near, far),
            .view_size = {size, std::abs(far - near)}};
}

}  // namespace

PassFrame project_onto(const scene::ProjectionDesc& projection, Size target) {
    const auto width = static_cast<float>(target.width);
    const auto height = static_cast<float>(target.height);
    const auto& v = projection.values;
    switch (projection.kind) {
        case Kind::pixels:
            return ortho({0, width, 0, height, -1, 1}, Fit::stretch, target);
        case Kind::centred_pixels:
            return ortho({-width / 2, width / 2, -height / 2, height / 2, -1, 1}, Fit::stretch, target);
        case Kind::top_left_pixels:
            return ortho({0, width, height, 0, -1, 1}, Fit::stretch, target);
        case Kind::ortho:
            return ortho(v, projection.fit, target);
        case Kind::perspective:
            return {target, glm::perspective(v[0], v[1] == 0 ? width / height : v[1], v[2], v[3])};
        case Kind::frustum:
            return {target, glm::frustum(v[0], v[1], v[2], v[3], v[4], v[5])};
        case Kind::identity:
            break;
    }
    return {target};
}

Area scaled_area(Size logical, Size target) {
    const glm::dvec2 own{logical.width, logical.height};
    const double fits = glm::min(target.width / own.x, target.height / own.y);
    const glm::ivec2 size{glm::max(own * (fits < 1 ? fits : std::floor(fits)) + 0.5, 1.0)};
    return {(target.width - size.x) / 2, (target.height - size.y) / 2, {size.x, size.y}};
}

glm::mat4 steer(const glm::mat4& view, const scene::CameraDesc& camera, const Input& input) {
    constexpr float radians_a_second = 0.859F;
    if (input.controls.keys.none()) return view;
    const auto seconds = [&](std::string_view positive, std::string_view negative) {
        return static_cast<float>(input.delta * (input.controls.held(positive) - input.controls.held(negative)));
    };
    const auto turn = [&](const glm::mat4& pose, std::string_view positive, std::string_view negative, glm::vec3 axis) {
        return glm::rotate(pose, seconds(positive, negative) * radians_a_second, axis);
    };
    const glm::vec3 forward{0, 0, -1};
    auto motion = glm::translate(glm::mat4{1}, forward * camera.speed * seconds("Return", "Backspace"));
    motion = turn(motion, "Left", "Right", {0, 1, 0});
    motion = turn(motion, "Up", "Down", {1, 0, 0});
    motion = turn(motion, "PageUp", "PageDown", {0, 0, 1});
    const auto pivot = forward * camera.orbit_distance;
    motion = glm::translate(turn(glm::translate(motion, pivot), "8", "9", {0, 1, 0}), -pivot);
    return glm::inverse(motion) * view;
}

}  // namespace limn::stage
