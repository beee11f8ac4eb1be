#include "gpu/canvas_blit.hpp"

#include "gpu/sampling.hpp"
#include "gpu/state.hpp"

namespace limn::gpu {
namespace {

// llvmpipe's linear rasteriser takes two triangles of a list that make a rectangle, and a shader that only reads.
constexpr std::string_view vertex_source = R"(#version 330 core
const vec2 corners[6] = vec2[](vec2(0, 0), vec2(1, 0), vec2(1, 1), vec2(0, 0), vec2(1, 1), vec2(0, 1));
out vec2 uv;
void main() {
    uv = corners[gl_VertexID];
    gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);
}
)";

constexpr std::string_view fragment_source = R"(#version 330 core
uniform sampler2D picture;
in vec2 uv;
out vec4 result;
void main() { result = texture(picture, uv); }
)";

}  // namespace

Result<> Blitter::draw(const Target& picture, Viewport place, BlitMode mode) {
    if (auto used = program_.use(vertex_source, fragment_source); !used) return used;
    if (!layout_) {
        layout_ = generate<GlVertexArray>(glGenVertexArrays);
        sampler_ = new_sampler({false, Filter::nearest, Filter::nearest, scene::Wrap::clamp});
    }
    glViewport(place.x, place.y, place.size.width, place.size.height);
    set_enabled(GL_BLEND, mode == BlitMode::over);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glBindVertexArray(layout_.name());
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, picture.texture());
    glBindSampler(0, sampler_.name());
    glDrawArrays(GL_TRIANGLES, 0, 6);
    glBindSampler(0, 0);
    return {};
}

}  // namespace limn::gpu
