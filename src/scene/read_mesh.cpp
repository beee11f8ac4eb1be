#include <utility>

#include "scene/read_model.hpp"
#include "scene/read_rows.hpp"

namespace limn::scene {
namespace {

struct Draft {
    std::optional<Word> id;
    RowKeys rows;
    ModelKeys model;
};

template <Primitive primitive, RowShape shape = RowShape::rows>
constexpr Field<Draft> block(std::string_view name) {
    const bool is_grid = shape == RowShape::point_grid || shape == RowShape::triangle_grid;
    return {name, is_grid ? Form::named_object : Form::object,
            [](Draft& draft, Entry entry) {
                draft.rows.blocks.push_back({entry, primitive, shape});
            },
            Occurs::repeated};
}

void take_layout(Draft& draft, Entry entry) { choose(draft.rows.layout, entry); }

constexpr Field<Draft> fields[] = {
    id_field<Draft>(Occurs::optional),
    {"scale-for-show-normals", Form::value, [](Draft& d, Entry e) { assign(d.model.normal_length, number(e)); }},
    {"filename", Form::value, [](Draft& d, Entry e) { d.model.file = e; }},
    {"shape", Form::value, [](Draft& d, Entry e) { d.model.shape = e; }},
    {"fit", Form::value, [](Draft& d, Entry e) { d.model.fit = e; }},
    {"indices", Form::object, [](Draft& d, Entry e) { d.rows.indices = e; }},
    {"vertex-layout", Form::object, take_layout},
    {"custom-vertex-layout", Form::object, take_layout},
    block<Primitive::points>("points"),
    block<Primitive::lines>("lines"),
    block<Primitive::line_strip>("line-strip"),
    block<Primitive::line_loop>("line-loop"),
    block<Primitive::triangles>("triangles"),
    block<Primitive::triangle_strip>("triangle-strip"),
    block<Primitive::triangle_fan>("triangle-fan"),
    block<Primitive::quads>("quads"),
    block<Primitive::quad_strip>("quad-strip"),
    block<Primitive::polygon>("polygon"),
    block<Primitive::points, RowShape::point_grid>("point-mesh"),
    block<Primitive::triangles, RowShape::triangle_grid>("triangle-mesh"),
    block<Primitive::triangles, RowShape::triangle_grid>("quad-mesh"),
    block<Primitive::triangles, RowShape::rects>("rects"),
};

}  // namespace

Index read_mesh(Reading& reading, Entry entry, MeshId id) {
    Draft draft;
    const bool understood = read_fields(entry, fields, draft);
    const auto missing = [&](std::string_view key, Form form) {
        if (understood) tml::report_missing(reading.report, entry.key().span(), "mesh", key, form);
    };
    const bool has_rows = draft.rows.layout || !draft.rows.blocks.empty() || draft.rows.indices;
    const auto source = draft.model.shape ? draft.model.shape : draft.model.file;
    if (source && (has_rows || (draft.model.shape && draft.model.file)))
        reading.report.error("repeated-key", source->key().span(), "this mesh already has vertices",
                             "keep one of 'filename', 'shape' and 'vertex-layout'");
    if (!source && draft.model.fit) missing("filename", Form::value);
    if (!source && has_rows && !draft.rows.layout) missing("vertex-layout", Form::object);
    if (draft.rows.indices && draft.rows.blocks.empty()) missing("triangles", Form::object);
    if (!draft.id && id == MeshId::required) missing("id", Form::value);

    auto& meshes = reading.project.meshes;
    const Index index = next_index(meshes);
    if (source) {
        read_model(reading, entry, draft.model);
    } else {
        Mesh mesh{.normal_length = draft.model.normal_length};
        if (draft.rows.layout) read_rows(reading, draft.rows, mesh);
        meshes.push_back({.mesh = Shared{std::move(mesh)}});
    }
    if (draft.id || id == MeshId::required) meshes[index].id = reading.declare(draft.id, {"mesh", index});
    return index;
}

}  // namespace limn::scene
