#include "stage/lens.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <numbers>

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

glm::mat4 orbit(const glm::mat4& view, const scene::CameraDesc& camera, const Controls& before, const Input& input) {
    constexpr float half_turn = std::numbers::pi_v<float>;
    constexpr float nearest_pole = 0.01F;
    const Controls& now = input.controls;
    const auto drag = [&](MouseButton button) {
        const glm::vec2 moved{now.mouse_x - before.mouse_x, now.mouse_y - before.mouse_y};
        const bool held = now.held(button) && before.held(button);
        return held ? moved * camera.speed / static_cast<float>(input.size.height) : glm::vec2{0};
    };
    const glm::vec2 turn = drag(MouseButton::left) * half_turn;
    const float approach = drag(MouseButton::right).y;
    if (turn == glm::vec2{0} && approach == 0) return view;

    const glm::mat3 axes = glm::transpose(glm::mat3{view});
    const float from_pole = std::acos(glm::clamp(glm::dot(axes[2], camera.up), -1.0F, 1.0F));
    const float tilt = glm::clamp(from_pole + turn.y, nearest_pole, half_turn - nearest_pole) - from_pole;
    const glm::mat3 motion{glm::rotate(glm::rotate(glm::mat4{1}, -turn.x, camera.up), tilt, axes[0])};
    const float distance = glm::clamp(-(view * glm::vec4{camera.centre, 1}).z * std::exp2(-2 * approach), 1e-3F, 1e6F);
    return glm::lookAt(camera.centre + motion * axes[2] * distance, camera.centre, camera.up);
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

glm::mat4 steer(const glm::mat4& view, const scene::CameraDesc& camera, const Controls& before, const Input& input) {
    if (camera.mouse) return orbit(view, camera, before, input);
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
