#include "stage/logics.hpp"

#include <fmt/core.h>

#include <cmath>
#include <glm/gtc/type_ptr.hpp>
#include <optional>

#include "scene/transform.hpp"

namespace limn::stage {
namespace {

using Kind = LogicParameter::Kind;

/// Reduced in double precision, so that an angle is as exact after a day as after a second.
float degrees(double speed, double seconds) { return static_cast<float>(std::fmod(speed * seconds, 360.0)); }

class Rotate : public Logic {
public:
    explicit Rotate(LogicSetup& setup)
        : speed_{setup.arguments[0].number},
          axis_{setup.arguments[1].number, setup.arguments[2].number, setup.arguments[3].number} {}

    void update(LogicContext& entity) override {
        entity.transform() *=
            scene::rotation_in_degrees({{degrees(speed_, entity.elapsed()), axis_.x, axis_.y, axis_.z}});
    }

private:
    float speed_;
    glm::vec3 axis_;
};

/// Moves evenly by x y z in so many seconds, then jumps back and starts again. The way is in the parent's coordinates,
/// so that turning the entity does not bend it.
class Slide : public Logic {
public:
    explicit Slide(LogicSetup& setup)
        : way_{setup.arguments[0].number, setup.arguments[1].number, setup.arguments[2].number, 0},
          seconds_{setup.arguments[3].number} {}

    void update(LogicContext& entity) override {
        const double now = entity.input().time;
        constexpr double rounding = 1 + 1e-7;  // As a float 0.4 is a little more, and the jump would come a frame late.
        const float share = seconds_ > 0 ? static_cast<float>(std::fmod(now * rounding / seconds_, 1.0)) : 0;
        const bool from_start = entity.elapsed() == now;
        entity.transform()[3] += way_ * (from_start ? share : share - last_share_);
        last_share_ = share;
    }

private:
    glm::vec4 way_;
    double seconds_;
    float last_share_ = 0;  ///< Working it out from the time could round to the other side of a jump.
};

class LightMatrix : public Logic {
public:
    explicit LightMatrix(LogicSetup& setup)
        : shader_{setup.arguments[0].text},
          uniform_{fmt::format("uLightModelMatrix{}", std::round(setup.arguments[1].number))} {
        if (!setup.lists_uniform(shader_, uniform_))
            setup.problems.push_back({.severity = Severity::warning,
                                      .code = "logic",
                                      .message = fmt::format("shader '{}' lists no literal '{}'", shader_, uniform_),
                                      .help = fmt::format("add uniform mat4 {} = and 16 numbers to it", uniform_)});
    }

    void after_update(LogicContext& entity) override {
        entity.set_uniform(shader_, uniform_, {glm::value_ptr(entity.model_matrix()), 16});
    }

private:
    std::string shader_;
    std::string uniform_;
};

class Example : public Logic {
public:
    explicit Example(LogicSetup& /*setup*/) {}

    void update(LogicContext& entity) override {
        entity.transform() = scene::rotation_in_degrees({{degrees(5, entity.input().time)}});
    }
};

/// The pannable surface of glslsandbox.
class Sandbox : public Logic {
public:
    explicit Sandbox(LogicSetup& /*setup*/) {}

    void update(LogicContext& entity) override {
        const Input& input = entity.input();
        const auto height = static_cast<float>(input.size.height);
        const glm::vec2 mouse{input.controls.mouse_x, input.controls.mouse_y};
        const auto drag = grip_ ? (mouse - *grip_) / height : glm::vec2{0};
        if (input.controls.held(MouseButton::left)) centre_ -= drag * zoom_;
        if (input.controls.held(MouseButton::right)) zoom_ *= 1 - 5 * (drag.x + drag.y);
        grip_ = input.controls.buttons.any() ? std::optional{mouse} : std::nullopt;

        const glm::vec2 size{zoom_ * static_cast<float>(input.size.width) / height, zoom_};
        std::vector<float> rows;
        for (const glm::vec2 corner : {glm::vec2{-1, -1}, {1, -1}, {-1, 1}, {1, -1}, {1, 1}, {-1, 1}}) {
            const auto surface = centre_ + corner * size / 2.0F;
            rows.insert(rows.end(), {corner.x, corner.y, surface.x, surface.y});
        }
        entity.set_triangles(rows, 4);
        entity.set_uniform(entity.shader(), "surfaceSize", {glm::value_ptr(size), 2});
    }

private:
    glm::vec2 centre_{0};
    float zoom_ = 1;
    std::optional<glm::vec2> grip_;
};

template <class T>
std::unique_ptr<Logic> make(LogicSetup& setup) {
    return std::make_unique<T>(setup);
}

}  // namespace

std::vector<LogicType> built_in_logics() {
    return {{{"rotate-logic", {{"speed"}, {"x"}, {"y"}, {"z"}}}, Pace::closed_form, make<Rotate>},
            {{"slide-logic", {{"x"}, {"y"}, {"z"}, {"seconds"}}}, Pace::closed_form, make<Slide>},
            {{"light-matrix-logic", {{"SHADER", Kind::shader}, {"N"}}}, Pace::observer, make<LightMatrix>},
            {{"capi-example-logic"}, Pace::closed_form, make<Example>},
            {{"glsl-sandbox-logic"}, Pace::observer, make<Sandbox>}};
}

}  // namespace limn::stage
