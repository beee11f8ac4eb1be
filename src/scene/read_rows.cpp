#include "scene/read_rows.hpp"

#include <fmt/core.h>

#include <utility>

#include "core/text.hpp"
#include "scene/limits.hpp"
#include "scene/read_layout.hpp"
#include "scene/read_model.hpp"

namespace limn::scene {
namespace {

/// `number`, with its usual case inlined, since a mesh can have millions.
float column_value(Word word) {
    if (const auto plain = parse_number<float>(word.text()); plain && !word.quoted()) return *plain;
    return number(word).value_or(0.0F);
}

/// Joins the blocks of one mesh into one list of vertices.
class Builder {
public:
    Builder(Reading& reading, Mesh& mesh, bool listed)
        : reading_{reading}, mesh_{mesh}, width_{mesh.layout.width}, listed_{listed} {}

    void add(const RowBlock& block) {
        mesh_.primitive = block.primitive;
        if (block.shape == RowShape::rows) {
            const auto first = mesh_.row_count();
            if (read_rows(block.entry, mesh_.vertices) && !listed_)
                check_count(block, mesh_.row_count() - first, "rows");
            return index_in_order(first);
        }
        std::vector<float> rows;
        if (!read_rows(block.entry, rows)) return;
        if (block.shape == RowShape::rects)
            add_rects(block.entry, rows);
        else
            add_grid(block, rows);
    }

    /// Draws the rows in the order of an `indices` block.
    void list(const RowBlock& block) {
        mesh_.indices.clear();
        const int last = static_cast<int>(mesh_.row_count()) - 1;
        for (const Entry line : block.entry.children()) {
            if (line.broken() || !has_form(line, Form::line) || !afford(block.entry, line.name().size())) return;
            for (std::size_t i = 0; i < line.name().size(); ++i)
                mesh_.indices.push_back(static_cast<std::uint32_t>(integer(line.name()[i], 0, last).value_or(0)));
        }
        if (mesh_.indices.empty()) refuse(block.entry, "this block has no indices", "list rows under it, from 0");
        check_count(block, mesh_.indices.size(), "indices");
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
            for (std::size_t i = 0; i < width_; ++i) out.push_back(column_value(words[i]));
        }
        return whole && reading_.report.error_count() == errors;
    }

    void check_count(const RowBlock& block, std::size_t rows, std::string_view what) {
        if (block.primitive == Primitive::triangles && rows % 3 != 0)
            refuse(block.entry, fmt::format("{} {} do not make whole triangles", rows, what),
                   fmt::format("give three {} for each", what));
        const bool paired = block.primitive == Primitive::lines || block.primitive == Primitive::quad_strip;
        const std::size_t group = block.primitive == Primitive::quads ? 4 : paired ? 2 : 1;
        if (rows % group != 0)
            reading_.report.warning("left-over-rows", block.entry.key().span(),
                                    fmt::format("{} of these {} {} are left over", rows % group, rows, what),
                                    fmt::format("give a multiple of {}", group));
    }

    void add_grid(const RowBlock& block, const std::vector<float>& rows) {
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
        const bool filled = block.shape == RowShape::triangle_grid;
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

    bool afford(Entry block, std::size_t values) { return afford_mesh(reading_, block.name().span(), values); }

    bool refuse(Entry block, std::string message, std::string help) {
        reading_.report.error("wrong-count", block.key().span(), std::move(message), std::move(help));
        return false;
    }

    Reading& reading_;
    Mesh& mesh_;
    std::size_t width_;
    bool listed_;
    bool indexed_ = false;
};

}  // namespace

void read_rows(Reading& reading, const RowKeys& keys, Mesh& mesh) {
    const auto layout = read_layout(*keys.layout);
    if (!layout) return;
    mesh.layout = *layout;
    Builder builder{reading, mesh, keys.indices.has_value()};
    const auto errors = reading.report.error_count();
    for (const RowBlock& block : keys.blocks) {
        builder.add(block);
        if (const RowBlock& last = keys.blocks.back(); block.primitive != last.primitive)
            reading.report.warning(
                "mixed-blocks", block.entry.key().span(),
                fmt::format("these rows are drawn as '{}', the type of the mesh's last block", last.entry.key().text()),
                "give each type a mesh of its own");
    }
    if (keys.indices && !keys.blocks.empty() && reading.report.error_count() == errors)
        builder.list({*keys.indices, mesh.primitive});
}

}  // namespace limn::scene
