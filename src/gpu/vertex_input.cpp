#include "gpu/vertex_input.hpp"

#include <algorithm>
#include <optional>

#include "glsl/legacy.hpp"
#include "glsl/varyings.hpp"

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

namespace {

/// Unless the built-ins are `automatic`, only the position is fed.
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

/// The position, the colour, then each unit's coordinates.
VertexInput input_at(const std::string& name, int location) {
    constexpr int first_coordinates = 2;
    if (location < first_coordinates) return {name, location == 0 ? Meaning::position : Meaning::color};
    const auto unit = static_cast<std::uint32_t>(location - first_coordinates);
    return {name, unit < glsl::texture_units ? Meaning::coordinates : Meaning::nothing, {unit}};
}

/// Null unless the source plainly leaves the input's location to the linker.
const glsl::Declaration* unplaced(std::span<const glsl::Declaration> vertex, std::string_view name) {
    const glsl::Declaration* found = nullptr;
    for (const glsl::Declaration& declared : vertex) {
        if (declared.name != name) continue;
        if (declared.has_layout) return nullptr;
        found = &declared;
    }
    return found;
}

Meaning meaning_of_name(const glsl::Declaration& input) {
    constexpr Meaning by_part[] = {Meaning::nothing, Meaning::position, Meaning::normal, Meaning::color,
                                   Meaning::coordinates};
    return by_part[static_cast<std::size_t>(part_taken_by(input))];
}

std::vector<VertexInput> automatic_inputs(std::span<const LinkedInput> linked,
                                          std::span<const glsl::Declaration> vertex) {
    // Beside built-in inputs, the linker's choice of a location means nothing.
    const bool has_built_ins =
        std::ranges::any_of(linked, [](const auto& input) { return built_in_input(input.name, true).has_value(); });
    std::vector<VertexInput> inputs;
    std::optional<std::size_t> likely_position;
    for (const auto& [name, location] : linked) {
        if (auto built_in = built_in_input(name, true)) {
            inputs.push_back(std::move(*built_in));
        } else if (const auto* declared = unplaced(vertex, name)) {
            const Meaning meaning = meaning_of_name(*declared);
            if (!likely_position && meaning != Meaning::color && meaning != Meaning::normal)
                likely_position = inputs.size();
            inputs.push_back(meaning == Meaning::nothing && !has_built_ins ? input_at(name, location)
                                                                           : VertexInput{name, meaning});
        } else {
            inputs.push_back(input_at(name, location));
        }
    }
    if (likely_position && std::ranges::count(inputs, Meaning::position, &VertexInput::meaning) == 0)
        inputs[*likely_position].meaning = Meaning::position;
    return inputs;
}

std::vector<VertexInput> listed_inputs(std::span<const LinkedInput> linked,
                                       std::span<const scene::AttributeDesc> attributes) {
    std::vector<VertexInput> inputs;
    for (const LinkedInput& input : linked) {
        const auto* line = find_named(attributes, input.name);
        inputs.push_back(line ? VertexInput{input.name, Meaning::columns, line->columns}
                              : built_in_input(input.name, false).value_or(VertexInput{input.name}));
    }
    return inputs;
}

}  // namespace

std::vector<VertexInput> inputs_of(std::vector<LinkedInput> linked, std::span<const glsl::Unit> units,
                                   std::span<const scene::AttributeDesc> attributes) {
    std::ranges::sort(linked, {}, &LinkedInput::location);
    std::string vertex;
    bool flat = false;
    for (const glsl::Unit& unit : units) {
        if (unit.stage == glsl::Stage::vertex) vertex += unit.text + '\n';
        flat |= unit.text.find("flat") != std::string::npos && glsl::Tokens{unit.text}.mentions("flat");
    }
    auto inputs = attributes.empty() ? automatic_inputs(linked, declarations_of(glsl::Tokens{vertex}))
                                     : listed_inputs(linked, attributes);
    for (VertexInput& input : inputs) input.flat = flat;
    return inputs;
}

std::vector<std::uint32_t> list_indices_for(const scene::Mesh& mesh, std::span<const VertexInput> inputs) {
    auto list = list_indices(mesh);
    if (mesh.primitive != scene::Primitive::quads || std::ranges::none_of(inputs, &VertexInput::flat)) return list;
    // From a b c, a c d to a b d, b c d.
    for (std::size_t i = 0; i < list.size(); i += 6) {
        list[i + 2] = list[i + 5];
        list[i + 3] = list[i + 1];
    }
    return list;
}

}  // namespace limn::gpu
