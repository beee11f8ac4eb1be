#include "scene/reading.hpp"
#include "scene/transform.hpp"

namespace limn::scene {
namespace {

void apply(glm::mat4& matrix, Entry entry, glm::mat4 (*step)(std::span<const float>),
           std::initializer_list<std::size_t> counts, std::string_view form) {
    const auto values = numbers(entry.name().from(1), counts, form);
    if (!values) return;
    const auto own = step(std::span{values->values}.first(values->count));
    matrix = matrix == glm::mat4{1} ? own : matrix * own;
}

constexpr Field<glm::mat4> fields[] = {
    {"translate", Form::line,
     [](glm::mat4& m, Entry e) {
         apply(m, e, translation, {2, 3}, "translate x y [z]");
     },
     Occurs::repeated},
    {"scale", Form::line,
     [](glm::mat4& m, Entry e) {
         apply(m, e, scaling, {2, 3, 4, 6}, "scale x y [z], then optionally its centre");
     },
     Occurs::repeated},
    {"rotate-degree", Form::line,
     [](glm::mat4& m, Entry e) {
         apply(m, e, rotation_in_degrees, {1, 3, 4}, "rotate-degree angle [cx cy | x y z]");
     },
     Occurs::repeated},
    {"rotate-radian", Form::line,
     [](glm::mat4& m, Entry e) {
         apply(m, e, rotation_in_radians, {1, 3, 4}, "rotate-radian angle [cx cy | x y z]");
     },
     Occurs::repeated},
    {"matrix", Form::line,
     [](glm::mat4&, Entry e) {
         if (numbers(e.name().from(1), {6}, "matrix a b c d e f"))
             e.report().warning("no-effect", e.key().span(), "'matrix' has no effect",
                                "use translate, rotate and scale");
     },
     Occurs::repeated},
};

}  // namespace

glm::mat4 read_transform(Entry object) {
    glm::mat4 matrix{1};
    read_fields(object, fields, matrix);
    return matrix;
}

}  // namespace limn::scene
