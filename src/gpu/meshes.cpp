#include "gpu/meshes.hpp"

#include <unordered_map>

namespace limn::gpu {

using scene::Primitive;

GLenum gl_mode(Primitive primitive) {
    constexpr GLenum modes[] = {GL_POINTS,    GL_LINES,          GL_LINE_STRIP,  GL_LINE_LOOP,
                                GL_TRIANGLES, GL_TRIANGLE_STRIP, GL_TRIANGLE_FAN};
    return modes[static_cast<std::size_t>(primitive)];
}

GlBuffer upload_buffer(GLenum target, std::span<const std::byte> bytes) {
    auto buffer = generate<GlBuffer>(glGenBuffers);
    glBindBuffer(target, buffer.name());
    glBufferData(target, static_cast<GLsizeiptr>(bytes.size()), bytes.data(), GL_STATIC_DRAW);
    return buffer;
}

void feed_input(GLint location, scene::Columns columns, std::uint32_t row_width) {
    if (location < 0 || columns.count == 0) return;
    glEnableVertexAttribArray(static_cast<GLuint>(location));
    glVertexAttribPointer(static_cast<GLuint>(location), static_cast<GLint>(columns.count), GL_FLOAT, GL_FALSE,
                          static_cast<GLsizei>(row_width * sizeof(float)),
                          reinterpret_cast<const void*>(columns.offset * sizeof(float)));
}

void Meshes::install(std::span<const Shared<scene::Mesh>> meshes) {
    auto old = std::exchange(entries_, {});
    std::unordered_map<const scene::Mesh*, Entry*> uploaded;
    for (Entry& entry : old)
        if (entry.shared.vertices || entry.repeated.vertices) uploaded[entry.mesh.get()] = &entry;
    for (const auto& mesh : meshes) {
        auto found = uploaded.extract(mesh.get());
        entries_.push_back(found ? std::move(*found.mapped()) : Entry{mesh});
    }
}

Meshes::Buffers Meshes::upload(const scene::Mesh& mesh, bool share_rows) {
    const bool native = mesh.primitive < Primitive::quads;
    const auto listed = native ? std::vector<std::uint32_t>{} : list_indices(mesh);
    const std::span indices = native ? mesh.indices : listed;
    Buffers buffers{.primitive = native ? mesh.primitive : Primitive::triangles,
                    .count = native ? mesh.drawn_count() : listed.size()};
    if (share_rows || mesh.indices.empty()) {
        buffers.vertices = upload_buffer(GL_ARRAY_BUFFER, std::as_bytes(std::span{mesh.vertices}));
        if (!indices.empty()) buffers.indices = upload_buffer(GL_ELEMENT_ARRAY_BUFFER, std::as_bytes(indices));
        return buffers;
    }
    std::vector<float> rows;
    rows.reserve(indices.size() * mesh.layout.width);
    for (const std::size_t index : indices) {
        const float* row = &mesh.vertices[index * mesh.layout.width];
        rows.insert(rows.end(), row, row + mesh.layout.width);
    }
    buffers.vertices = upload_buffer(GL_ARRAY_BUFFER, std::as_bytes(std::span{rows}));
    return buffers;
}

Geometry Meshes::geometry(scene::Index mesh, const Material& material) {
    Entry& entry = entries_[mesh];
    const bool share_rows = !material.sees_vertex_order() || entry.mesh->indices.empty();
    Buffers& buffers = share_rows ? entry.shared : entry.repeated;
    auto layout = generate<GlVertexArray>(glGenVertexArrays);
    glBindVertexArray(layout.name());
    if (!buffers.vertices) buffers = upload(*entry.mesh, share_rows);
    glBindBuffer(GL_ARRAY_BUFFER, buffers.vertices.name());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers.indices.name());
    for (std::size_t i = 0; i < material.inputs().size(); ++i)
        feed_input(material.single().input_locations[i], material.inputs()[i].columns_in(entry.mesh->layout),
                   entry.mesh->layout.width);
    return {std::move(layout), gl_mode(buffers.primitive), static_cast<GLsizei>(buffers.count),
            static_cast<bool>(buffers.indices)};
}

}  // namespace limn::gpu
