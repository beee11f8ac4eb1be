#include "gpu/debug_snapshot.hpp"

#include <algorithm>
#include <vector>

namespace limn::gpu {
namespace {

constexpr std::string_view vertex_source = R"(#version 330 core
out vec2 uv;
void main() {
    uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);
}
)";

// Drivers may assume that there is no NaN, and fold isnan() away; they cannot do so with its bits.
constexpr std::string_view fragment_source = R"(#version 330 core
uniform sampler2D picture;
uniform bool is_depth, marks;
uniform vec2 depths;
in vec2 uv;
out vec4 result;
void main() {
    vec4 value = texture(picture, uv);
    uvec4 bits = floatBitsToUint(value) & 0x7FFFFFFFu;
    uint most = max(max(bits.x, bits.y), max(bits.z, bits.w));
    vec3 color = value.rgb;
    if (is_depth)
        color = vec3(value.r == 1.0 ? 0.0 : 1.0 - 0.85 * (value.r - depths.x) / max(depths.y - depths.x, 1e-7));
    if (marks)
        color = most > 0x7F800000u ? vec3(1, 0, 1) : most == 0x7F800000u ? vec3(0, 1, 1)
              : vec3(dot(clamp(color, 0.0, 1.0), vec3(0.15, 0.3, 0.05)));
    result = vec4(color, 1.0);
}
)";

glm::vec2 drawn_depths(Size size) {
    std::vector<float> depths(size.area());
    glReadPixels(0, 0, size.width, size.height, GL_DEPTH_COMPONENT, GL_FLOAT, depths.data());
    glm::vec2 range{1, 0};
    for (const float depth : depths)
        if (depth < 1) range = {std::min(range.x, depth), std::max(range.y, depth)};
    return range;
}

bool holds_floats(GLenum attachment) {
    GLint type = 0;
    glGetFramebufferAttachmentParameteriv(GL_READ_FRAMEBUFFER, attachment, GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE,
                                          &type);
    return type == GL_FLOAT;
}

}  // namespace

void Snapshot::allocate(Size size, GLint format) {
    size_ = size;
    format_ = format;
    texture_ = generate<GlTexture>(glGenTextures);
    glBindTexture(GL_TEXTURE_2D, texture_.name());
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        glTexParameteri(GL_TEXTURE_2D, filter, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, format, size.width, size.height, 0, is_depth() ? GL_DEPTH_COMPONENT : GL_BGRA,
                 GL_UNSIGNED_BYTE, nullptr);
    framebuffer_ = generate<GlFramebuffer>(glGenFramebuffers);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_.name());
    glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, is_depth() ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                           texture_.name(), 0);
}

void Snapshot::take(Target& target, GLenum attachment) {
    const bool depth = attachment == GL_DEPTH_ATTACHMENT;
    target.bind(depth ? Depth::with : Depth::without);
    const auto [width, height] = target.size();
    const GLint format = depth ? GL_DEPTH_COMPONENT24 : holds_floats(attachment) ? GL_RGBA32F : GL_RGBA;
    if (target.size() != size_ || format != format_) allocate(target.size(), format);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_.name());
    if (!depth) glReadBuffer(attachment);
    glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, depth ? GL_DEPTH_BUFFER_BIT : GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
    glReadBuffer(GL_COLOR_ATTACHMENT0);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.name());
    if (depth) depths_ = drawn_depths(size_);
}

glm::vec4 Snapshot::at(int x, int y) const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.name());
    glm::vec4 value{0};
    glReadPixels(x, y, 1, 1, is_depth() ? GL_DEPTH_COMPONENT : GL_RGBA, GL_FLOAT, &value.x);
    return value;
}

void SnapshotViewer::draw(const Snapshot& snapshot, Size size, bool marks) {
    if (!program_.use(vertex_source, fragment_source)) return;
    if (!layout_) layout_ = generate<GlVertexArray>(glGenVertexArrays);
    glViewport(0, 0, size.width, size.height);
    for (const GLenum capability : {GL_BLEND, GL_DEPTH_TEST, GL_CULL_FACE}) glDisable(capability);
    glUniform1i(program_.location("is_depth"), snapshot.is_depth());
    glUniform1i(program_.location("marks"), marks);
    glUniform2fv(program_.location("depths"), 1, &snapshot.depths_.x);
    glBindVertexArray(layout_.name());
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, snapshot.texture_.name());
    glBindSampler(0, 0);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void SnapshotViewer::present(const Snapshot& snapshot, Size window, bool marks) {
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    draw(snapshot, window, marks);
}

GLuint SnapshotViewer::thumbnail(Snapshot& snapshot, Size size, bool marks) {
    auto& target = snapshot.thumbnail_;
    // From a texture of bytes, llvmpipe 22 leaves out parts of an upside-down rectangle.
    if (!target || target->size() != size) target.emplace(size, scene::Storage{.format = scene::PixelFormat::rgba16f});
    target->bind(Depth::without);
    draw(snapshot, size, marks);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    return target->texture();
}

}  // namespace limn::gpu
