#include "gpu/meshes.hpp"

#include <algorithm>
#include <unordered_set>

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
    std::unordered_set<const scene::Mesh*> kept;
    for (const auto& mesh : meshes) kept.insert(mesh.get());
    std::erase_if(entries_, [&](const auto& entry) { return !kept.contains(entry.first); });
}

Meshes::Buffers Meshes::upload(const scene::Mesh& mesh, Arrangement arrangement, std::span<const VertexInput> inputs) {
    const auto listed = arrangement.listed ? list_indices_for(mesh, inputs) : std::vector<std::uint32_t>{};
    const std::span indices = arrangement.listed ? listed : mesh.indices;
    Buffers buffers{.count = arrangement.listed ? listed.size() : mesh.drawn_count()};
    if (arrangement.share_rows || mesh.indices.empty()) {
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

Geometry Meshes::geometry(const Shared<scene::Mesh>& mesh, const Material& material) {
    Entry& entry = entries_.try_emplace(mesh.get(), Entry{mesh}).first->second;
    const auto patch_size = material.patch_size();
    const Primitive written = entry.mesh->primitive;
    const Arrangement arrangement{
        .share_rows = !material.sees_vertex_order() || entry.mesh->indices.empty(),
        .listed = patch_size ? *patch_size == 0 : written >= Primitive::quads,
        .flat = written == Primitive::quads && std::ranges::any_of(material.inputs(), &VertexInput::flat)};
    Buffers& buffers = entry.buffers[arrangement];
    auto layout = generate<GlVertexArray>(glGenVertexArrays);
    glBindVertexArray(layout.name());
    if (!buffers.vertices) buffers = upload(*entry.mesh, arrangement, material.inputs());
    glBindBuffer(GL_ARRAY_BUFFER, buffers.vertices.name());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers.indices.name());
    for (std::size_t i = 0; i < material.inputs().size(); ++i)
        feed_input(material.single().input_locations[i], material.inputs()[i].columns_in(entry.mesh->layout),
                   entry.mesh->layout.width);
    const Primitive primitive = arrangement.listed ? list_primitive(written) : written;
    const int corners = primitive == Primitive::points ? 1 : primitive == Primitive::lines ? 2 : 3;
    return {std::move(layout), patch_size ? GL_PATCHES : gl_mode(primitive), static_cast<GLsizei>(buffers.count),
            static_cast<bool>(buffers.indices), patch_size > 0 ? *patch_size : corners};
}

}  // namespace limn::gpu
