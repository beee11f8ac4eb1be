#include "gpu/vertex_input.hpp"

#include <algorithm>

#include "glsl/legacy.hpp"

namespace limn::gpu {

using Meaning = VertexInput::Meaning;

scene::Columns VertexInput::columns_in(const scene::Layout& layout) const {
    switch (meaning) {
        case Meaning::position:
            return layout.position;
        case Meaning::normal:
            return layout.normal;
        case Meaning::color:
            return layout.color;
        case Meaning::coordinates:
            return layout.coordinates[columns.offset];
        case Meaning::columns:
            return {columns.offset, std::min(columns.count, layout.width - std::min(columns.offset, layout.width))};
        case Meaning::nothing:
            break;
    }
    return {};
}

std::optional<VertexInput> built_in_input(const std::string& name, bool automatic) {
    if (!name.starts_with(glsl::adapted_prefix)) return std::nullopt;
    const auto stem = std::string_view{name}.substr(glsl::adapted_prefix.size());
    const auto bound = [&](Meaning meaning) { return automatic ? meaning : Meaning::nothing; };
    if (stem == "Vertex") return VertexInput{name, Meaning::position};
    if (stem == "Normal") return VertexInput{name, bound(Meaning::normal), {}, {0, 0, 1, 1}};
    if (stem == "Color") return VertexInput{name, bound(Meaning::color), {}, glm::vec4{1}};
    if (!stem.starts_with("MultiTexCoord")) return std::nullopt;
    return VertexInput{name, bound(Meaning::coordinates), {static_cast<std::uint32_t>(stem.back() - '0')}};
}

VertexInput input_at(const std::string& name, int location) {
    constexpr int first_coordinates = 2;
    if (location < first_coordinates) return {name, location == 0 ? Meaning::position : Meaning::color};
    const auto unit = static_cast<std::uint32_t>(location - first_coordinates);
    return {name, unit < glsl::texture_units ? Meaning::coordinates : Meaning::nothing, {unit}};
}

}  // namespace limn::gpu
