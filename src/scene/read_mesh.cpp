#include <fmt/core.h>

#include <utility>

#include "scene/limits.hpp"
#include "scene/read_layout.hpp"
#include "scene/reading.hpp"

namespace limn::scene {
namespace {

enum class Shape { rows, point_grid, triangle_grid, rects };

struct Block {
    Entry entry;
    Primitive primitive;
    Shape shape;
};

struct Draft {
    std::optional<Word> id;
    std::optional<Entry> layout;
    std::vector<Block> blocks;
    float normal_length = 1;
};

template <Primitive primitive, Shape shape = Shape::rows>
constexpr Field<Draft> block(std::string_view name) {
    const bool is_grid = shape == Shape::point_grid || shape == Shape::triangle_grid;
    return {name, is_grid ? Form::named_object : Form::object,
            [](Draft& draft, Entry entry) {
                draft.blocks.push_back({entry, primitive, shape});
            },
            Occurs::repeated};
}

void take_layout(Draft& draft, Entry entry) {
    if (draft.layout) tml::report_repeated(entry);
    draft.layout = entry;
}

constexpr Field<Draft> fields[] = {
    id_field<Draft>(Occurs::optional),
    {"scale-for-show-normals", Form::value, [](Draft& d, Entry e) { assign(d.normal_length, number(e)); }},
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
    block<Primitive::points, Shape::point_grid>("point-mesh"),
    block<Primitive::triangles, Shape::triangle_grid>("triangle-mesh"),
    block<Primitive::triangles, Shape::triangle_grid>("quad-mesh"),
    block<Primitive::triangles, Shape::rects>("rects"),
};

/// Joins the blocks of one mesh into one list of vertices.
class Builder {
public:
    Builder(Reading& reading, Mesh& mesh) : reading_{reading}, mesh_{mesh}, width_{mesh.layout.width} {}

    void add(const Block& block) {
        mesh_.primitive = block.primitive;
        if (block.shape == Shape::rows) {
            const auto first = mesh_.row_count();
            if (read_rows(block.entry, mesh_.vertices)) check_row_count(block, mesh_.row_count() - first);
            return index_in_order(first);
        }
        std::vector<float> rows;
        if (!read_rows(block.entry, rows)) return;
        if (block.shape == Shape::rects)
            add_rects(block.entry, rows);
        else
            add_grid(block, rows);
    }

private:
    bool read_rows(Entry block, std::vector<float>& out) {
        const auto errors = reading_.report.error_count();
        const auto rows = block.children();
        if (rows.empty()) return refuse(block, "this block has no rows", "put one vertex a line under it");
        if (!afford(block, rows.line_count() * width_)) return false;
        if (out.empty()) out.reserve(rows.line_count() * width_);
        bool whole = true;
        for (const Entry row : rows) {
            const Words words = row.name();
            if (row.broken() || !has_form(row, Form::line) ||
                !has_count(words, {width_}, "one number for each column of the layout")) {
                whole = false;
                continue;
            }
            for (std::size_t i = 0; i < width_; ++i) out.push_back(number(words[i]).value_or(0.0F));
        }
        return whole && reading_.report.error_count() == errors;
    }

    void check_row_count(const Block& block, std::size_t rows) {
        if (block.primitive == Primitive::triangles && rows % 3 != 0)
            refuse(block.entry, fmt::format("{} rows do not make whole triangles", rows), "give three rows for each");
        const bool paired = block.primitive == Primitive::lines || block.primitive == Primitive::quad_strip;
        const std::size_t group = block.primitive == Primitive::quads ? 4 : paired ? 2 : 1;
        if (rows % group != 0)
            reading_.report.warning("left-over-rows", block.entry.key().span(),
                                    fmt::format("{} of these {} rows are left over", rows % group, rows),
                                    fmt::format("give a multiple of {}", group));
    }

    void add_grid(const Block& block, const std::vector<float>& rows) {
        const Words counts = block.entry.name().from(1);
        if (!has_count(counts, {2}, fmt::format("{} NX NY", block.entry.key().text()))) return;
        const auto across = static_cast<std::size_t>(integer(counts[0], 2).value_or(0));
        const auto down = static_cast<std::size_t>(integer(counts[1], 2).value_or(0));
        if (across == 0 || down == 0) return;
        if (across * down > limits::grid_vertices)
            return reading_.report.error(
                "limit", counts.span(),
                fmt::format("a grid of {} by {} passes the limit of {} vertices", across, down, limits::grid_vertices),
                "use a coarser grid");
        if (rows.size() != 3 * width_) {
            refuse(block.entry, "a grid takes exactly three rows", "give its origin, then its two extents");
            return;
        }
        const bool filled = block.shape == Shape::triangle_grid;
        if (!afford(block.entry, across * down * (width_ + (filled ? 6 : 0)))) return;

        const auto first = filled ? start_indexing() : mesh_.row_count();
        for (std::size_t j = 0; j < down; ++j)
            for (std::size_t i = 0; i < across; ++i)
                for (std::size_t c = 0; c < width_; ++c)
                    mesh_.vertices.push_back(rows[c] + rows[width_ + c] * fraction(i, across) +
                                             rows[2 * width_ + c] * fraction(j, down));
        if (!filled) return index_in_order(first);
        for (std::size_t j = 0; j + 1 < down; ++j)
            for (std::size_t i = 0; i + 1 < across; ++i) add_cell(first + j * across + i, across);
    }

    void add_rects(Entry block, const std::vector<float>& rows) {
        if (rows.size() % (2 * width_) != 0) {
            refuse(block, "the last rectangle has only one corner", "give two rows for each: opposite corners");
            return;
        }
        auto first = start_indexing();
        for (const float* from = rows.data(); from != rows.data() + rows.size(); from += 2 * width_, first += 4) {
            const float* to = from + width_;
            for (const auto& [x, y] : {std::pair{from, from}, {to, from}, {from, to}, {to, to}}) {
                const auto row = mesh_.vertices.size();
                for (std::size_t c = 0; c < width_; ++c) mesh_.vertices.push_back((x[c] + y[c]) / 2);
                follow_edges(row, mesh_.layout.position, x, y);
                for (const Columns pair : mesh_.layout.coordinates) follow_edges(row, pair, x, y);
            }
            add_cell(first, 2);
        }
    }

    void follow_edges(std::size_t row, Columns pair, const float* horizontal, const float* vertical) {
        if (pair.count == 0) return;
        mesh_.vertices[row + pair.offset] = horizontal[pair.offset];
        mesh_.vertices[row + pair.offset + 1] = vertical[pair.offset + 1];
    }

    void add_cell(std::size_t corner, std::size_t across) {
        for (const auto row : {corner, corner + 1, corner + across + 1, corner, corner + across + 1, corner + across})
            mesh_.indices.push_back(static_cast<std::uint32_t>(row));
    }

    /// Lists the rows so far, if they were drawn in their own order. Returns their count.
    std::size_t start_indexing() {
        if (!std::exchange(indexed_, true)) index_in_order(0);
        return mesh_.row_count();
    }

    void index_in_order(std::size_t first) {
        for (auto row = first; indexed_ && row < mesh_.row_count(); ++row)
            mesh_.indices.push_back(static_cast<std::uint32_t>(row));
    }

    static float fraction(std::size_t step, std::size_t count) {
        return static_cast<float>(step) / static_cast<float>(count - 1);
    }

    bool afford(Entry block, std::size_t values) {
        reading_.mesh_values += values;
        if (reading_.mesh_values <= limits::mesh_values) return true;
        reading_.report.error("limit", block.name().span(),
                              fmt::format("the meshes pass the limit of {} numbers in all", limits::mesh_values),
                              "use fewer vertices, or one mesh for many entities");
        return false;
    }

    bool refuse(Entry block, std::string message, std::string help) {
        reading_.report.error("wrong-count", block.key().span(), std::move(message), std::move(help));
        return false;
    }

    Reading& reading_;
    Mesh& mesh_;
    std::size_t width_;
    bool indexed_ = false;
};

void build(Reading& reading, const Draft& draft, Mesh& mesh) {
    const auto layout = read_layout(*draft.layout);
    if (!layout) return;
    mesh.layout = *layout;
    Builder builder{reading, mesh};
    for (const Block& block : draft.blocks) {
        builder.add(block);
        if (const Block& last = draft.blocks.back(); block.primitive != last.primitive)
            reading.report.warning(
                "mixed-blocks", block.entry.key().span(),
                fmt::format("these rows are drawn as '{}', the type of the mesh's last block", last.entry.key().text()),
                "give each type a mesh of its own");
    }
}

}  // namespace

Index read_mesh(Reading& reading, Entry entry, MeshId id) {
    Draft draft;
    const bool understood = read_fields(entry, fields, draft);
    const auto missing = [&](std::string_view key, Form form) {
        if (understood) tml::report_missing(reading.report, entry.key().span(), "mesh", key, form);
    };
    Mesh mesh{.normal_length = draft.normal_length};
    if (draft.layout) build(reading, draft, mesh);
    if (!draft.layout && !draft.blocks.empty()) missing("vertex-layout", Form::object);
    if (!draft.id && id == MeshId::required) missing("id", Form::value);

    const Index index = next_index(reading.project.meshes);
    const bool named = draft.id || id == MeshId::required;
    reading.project.meshes.push_back(
        {named ? reading.declare(draft.id, {"mesh", index}) : "", Shared{std::move(mesh)}});
    return index;
}

}  // namespace limn::scene
