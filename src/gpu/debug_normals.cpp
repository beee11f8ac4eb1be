#include "gpu/debug_normals.hpp"

#include <algorithm>

namespace limn::gpu {
namespace {

constexpr std::string_view vertex_source = R"(#version 330 core
layout(location = 0) in vec4 clip;
out float along;
void main() {
    along = float(gl_VertexID & 1);
    gl_Position = clip;
}
)";

constexpr std::string_view fragment_source = R"(#version 330 core
in float along;
out vec4 result;
void main() { result = vec4(1.0, 1.0 - 0.6 * along, 0.0, 1.0); }
)";

glm::vec3 vector_in(const float* row, scene::Columns columns) {
    glm::vec3 vector{0};
    std::copy_n(row + columns.offset, std::min(columns.count, 3U), &vector.x);
    return vector;
}

std::vector<glm::vec4> line_ends(const PassJob& job) {
    std::vector<glm::vec4> ends;
    for (const scene::Draw& draw : job.scene.draws.list) {
        if (draw.mesh == scene::none) continue;
        const scene::Mesh& mesh = *job.frame.meshes[draw.mesh];
        if (mesh.layout.normal.count == 0) continue;
        const glm::mat4 to_clip = job.pass.projection * job.pass.view * job.scene.model[draw.entity];
        for (std::size_t i = 0; i < mesh.row_count(); ++i) {
            const float* row = &mesh.vertices[i * mesh.layout.width];
            const glm::vec3 position = vector_in(row, mesh.layout.position);
            ends.push_back(to_clip * glm::vec4{position, 1});
            ends.push_back(to_clip * glm::vec4{position + vector_in(row, mesh.layout.normal) * mesh.normal_length, 1});
        }
    }
    return ends;
}

}  // namespace

void NormalLines::draw(const PassJob& job) {
    const auto ends = line_ends(job);
    if (ends.empty() || !program_.use(vertex_source, fragment_source)) return;
    const auto layout = generate<GlVertexArray>(glGenVertexArrays);
    glBindVertexArray(layout.name());
    const auto vertices = upload_buffer(GL_ARRAY_BUFFER, std::as_bytes(std::span{ends}));
    feed_input(0, {0, 4}, 4);
    glDisable(GL_BLEND);
    glDrawArrays(GL_LINES, 0, static_cast<GLsizei>(ends.size()));
}

}  // namespace limn::gpu
