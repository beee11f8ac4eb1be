#include "gpu/canvas_shader.hpp"

#include <fmt/core.h>

#include "gpu/compile.hpp"

namespace limn::gpu {
namespace {

// canvas/raster.hpp explains the rounding, which the compositor shares.
constexpr std::string_view vertex_source = R"(
layout(location = 0) in vec4 upper;  // A quad's corners 0 and 1, or a vertex's place and texel.
layout(location = 1) in vec4 lower;  // A quad's corners 2 and 3.
layout(location = 2) in vec4 source;
layout(location = 3) in vec4 color;
layout(location = 4) in int image;

uniform bool quads;
uniform bool parallel;  // No perspective, so that to_pixels holds.
uniform mat4 to_clip;
uniform mat3x2 to_pixels;
uniform vec2 viewport;
uniform vec2 sizes[UNITS];

out vec2 texel;  // From the first that may be read.
out vec4 tint;
flat out vec4 bounds;  // The first texel, and the last from there.
flat out vec2 to_uv;
flat out int unit;

vec2 rounded(vec2 at) {
    return ceil((at.x * to_pixels[0] + at.y * to_pixels[1] + to_pixels[2]) * 16.0 - 1.0 / 32.0) / 16.0;
}

void main() {
    vec2 share = quads ? vec2(gl_VertexID & 1, gl_VertexID >> 1) : vec2(0.0);
    vec2 at = share.y == 0.0 ? (share.x == 0.0 ? upper.xy : upper.zw) : (share.x == 0.0 ? lower.zw : lower.xy);
    gl_Position = to_clip * vec4(at, 0.0, 1.0);
    if (parallel) {
        vec2 pixel = rounded(at);
        vec2 place = (pixel - 1.0 / 256.0) / viewport * 2.0 - 1.0;
        gl_Position = vec4(place.x, -place.y, gl_Position.z / gl_Position.w, 1.0);
        vec2 corner = rounded(upper.xy);
        mat2 sides = mat2(rounded(upper.zw) - corner, rounded(lower.zw) - corner);
        float nudge = LINEAR == 1 ? -1.0 / 256.0 : -1.0 / 512.0;
        share = determinant(sides) == 0.0 ? vec2(0.0) : inverse(sides) * (pixel - corner + nudge);
    }
    unit = image % UNITS;
    vec2 first = clamp(floor(source.xy + 1.0 / 256.0), vec2(0.0), sizes[unit] - 1.0);
    vec2 last = clamp(ceil(source.xy + source.zw - 1.0 / 256.0) - 1.0, first, sizes[unit] - 1.0);
    bounds = vec4(first, last - first);
    texel = quads ? source.xy - first + share * source.zw : upper.zw - first;
    to_uv = 1.0 / sizes[unit];
    tint = color;
}
)";

// Mipmaps would mix neighbouring sprites, so a shrunken picture is averaged from several reads instead.
constexpr std::string_view fragment_source = R"(
in vec2 texel;
in vec4 tint;
flat in vec4 bounds;
flat in vec2 to_uv;
flat in int unit;

uniform sampler2D images[UNITS];
uniform float covering;  // 0 adds.

out vec4 result;

#if LINEAR
#define READ(image) textureLod(image, at, 0.0)
#else
#define READ(image) texelFetch(image, ivec2(at), 0)
#endif

vec4 read(vec2 at) { return READ_UNIT; }

vec4 filtered() {
#if LINEAR
    vec2 across = dFdx(texel);
    vec2 down = dFdy(texel);
    vec2 reach = max(vec2(length(across), length(down)), 1.0);
    vec2 taps = min(ceil(reach - 0.01), 8.0);
    vec2 stride = (1.0 - 1.0 / reach) / max(taps - 1.0, 1.0);
    vec2 start = stride * (1.0 - taps) / 2.0;
    vec4 sum = vec4(0.0);
    for (float i = 0.5; i < taps.x * taps.y; ++i) {
        float row = floor(i / taps.x);
        vec2 offset = start + stride * vec2(i - 0.5 - row * taps.x, row);
        sum += read((bounds.xy + clamp(texel + mat2(across, down) * offset, vec2(0.5), bounds.zw + 0.5)) * to_uv);
    }
    return sum / (taps.x * taps.y);
#else
    return read(bounds.xy + clamp(floor(texel), vec2(0.0), bounds.zw));
#endif
}

void main() { result = filtered() * vec4(round(tint.rgb * tint.a * 255.0) / 255.0, tint.a * covering); }
)";

}  // namespace

Result<GlProgram> build_canvas_program(Filter filter, int units) {
    // GLSL 3.30 indexes samplers only with constants.
    std::string read_unit;
    for (int unit = 1; unit < units; ++unit) read_unit += fmt::format("unit == {0} ? READ(images[{0}]) : ", unit);
    const auto head =
        fmt::format("#version 330 core\n#define LINEAR {:d}\n#define UNITS {}\n", filter == Filter::linear, units);
    return build_program(fmt::format("{}{}", head, vertex_source),
                         fmt::format("{}#define READ_UNIT {}READ(images[0])\n{}", head, read_unit, fragment_source));
}

}  // namespace limn::gpu
