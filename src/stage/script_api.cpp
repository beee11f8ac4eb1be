#include "stage/script_api.hpp"

#include <array>
#include <cmath>

#include "scene/transform.hpp"

namespace limn::stage {
namespace {

using Step = glm::mat4 (*)(std::span<const float>);

template <Step step, class... Numbers>
void apply(void* /*transform*/, Numbers... numbers) {
    scripted_entity->transform() *= step(std::array{static_cast<float>(numbers)...});
}

template <class Result, class... Parameters>
const void* address_of(Result (*function)(Parameters...)) {
    return reinterpret_cast<const void*>(function);
}

template <Step step, class... Numbers>
ScriptFunction line(const char* name) {
    constexpr std::string_view most = "void*, double, double, double, double, double, double";
    return {"void", name, most.substr(0, 5 + 8 * sizeof...(Numbers)), address_of(apply<step, Numbers...>)};
}

template <class Getter>
ScriptFunction property(const char* name, Getter /*getter*/) {
    const auto get = +[](void*) { return Getter{}(&scripted_entity->input()); };
    return {std::is_same_v<decltype(get(nullptr)), int> ? "int" : "double", name, "void*", address_of(get)};
}

}  // namespace

std::span<const ScriptFunction> script_functions() {
    using namespace scene;
    using D = double;
    using P = const Input*;
    static const ScriptFunction functions[] = {
        {"void*", "entityTransformComponent", "void*", address_of(+[](void* entity) { return entity; })},
        {"void", "transformReset", "void*", address_of(+[](void*) { scripted_entity->transform() = glm::mat4{1}; })},
        line<translation, D, D>("transformTranslate2f"),
        line<translation, D, D, D>("transformTranslate3f"),
        line<rotation_in_degrees, D>("transformRotateDegree"),
        line<rotation_in_degrees, D, D, D>("transformRotateDegreeCenter"),
        line<rotation_in_degrees, D, D, D, D>("transformRotateDegreeAxis"),
        line<rotation_in_radians, D>("transformRotateRadian"),
        line<rotation_in_radians, D, D, D>("transformRotateRadianCenter"),
        line<rotation_in_radians, D, D, D, D>("transformRotateRadianAxis"),
        line<scaling, D, D>("transformScale2f"),
        line<scaling, D, D, D, D>("transformScaleCenter2f"),
        line<scaling, D, D, D>("transformScale3f"),
        line<scaling, D, D, D, D, D, D>("transformScaleCenter3f"),
        property("propertiesGetTsMsec", [](P p) { return static_cast<int>(std::lround(p->time * 1000)); }),
        property("propertiesGetWindowWidthI", [](P p) { return p->size.width; }),
        property("propertiesGetWindowHeightI", [](P p) { return p->size.height; }),
        property("propertiesGetTsSec", [](P p) { return p->time; }),
        property("propertiesGetDeltaTimeSec", [](P p) { return p->delta; }),
        property("propertiesGetWindowWidth", [](P p) -> D { return p->size.width; }),
        property("propertiesGetWindowHeight", [](P p) -> D { return p->size.height; }),
        property("propertiesGetMousePosPixelX", [](P p) -> D { return p->controls.mouse_x; }),
        property("propertiesGetMousePosPixelY", [](P p) -> D { return p->controls.mouse_y; }),
        property("propertiesGetMousePosFactorX", [](P p) { return D{p->controls.mouse_x} / p->size.width; }),
        property("propertiesGetMousePosFactorY", [](P p) { return D{p->controls.mouse_y} / p->size.height; }),
    };
    return functions;
}

}  // namespace limn::stage
