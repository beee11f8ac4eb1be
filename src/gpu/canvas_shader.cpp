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
    tint = color;
}
)";

// Mipmaps would mix neighbouring sprites, so a shrunken picture is averaged from several reads instead.
constexpr std::string_view fragment_source = R"(
in vec2 texel;
in vec4 tint;
flat in vec4 bounds;
flat in int unit;

uniform sampler2D images[UNITS];
uniform float covering;  // 0 adds.

out vec4 result;

vec2 across;  // The texels that one pixel spans.
vec2 down;

#if LINEAR
vec4 read(sampler2D image) {
    vec2 scale = 1.0 / vec2(textureSize(image, 0));
    vec2 reach = max(vec2(length(across), length(down)), 1.0);
    vec2 taps = min(ceil(reach - 0.01), 8.0);
    vec2 stride = (1.0 - 1.0 / reach) / max(taps - 1.0, 1.0);
    vec2 start = stride * (1.0 - taps) / 2.0;
    vec4 sum = vec4(0.0);
    for (float j = 0.0; j < taps.y; ++j) {
        for (float i = 0.0; i < taps.x; ++i) {
            vec2 at = texel + (start.x + i * stride.x) * across + (start.y + j * stride.y) * down;
            sum += textureLod(image, (bounds.xy + clamp(at, vec2(0.5), bounds.zw + 0.5)) * scale, 0.0);
        }
    }
    return sum / (taps.x * taps.y);
}
#else
vec4 read(sampler2D image) { return texelFetch(image, ivec2(bounds.xy + clamp(floor(texel), vec2(0.0), bounds.zw)), 0); }
#endif

void main() {
    across = dFdx(texel);
    down = dFdy(texel);
    vec4 color = vec4(0.0);
    READ_UNIT
    result = color * vec4(round(tint.rgb * tint.a * 255.0) / 255.0, tint.a * covering);
}
)";

}  // namespace

Result<GlProgram> build_canvas_program(Filter filter, int units) {
    // GLSL 3.30 indexes samplers only with constants.
    std::string read_unit;
    for (int unit = 1; unit < units; ++unit)
        read_unit += fmt::format("if (unit == {0}) color = read(images[{0}]); else ", unit);
    const auto head =
        fmt::format("#version 330 core\n#define LINEAR {:d}\n#define UNITS {}\n", filter == Filter::linear, units);
    return build_program(
        fmt::format("{}{}", head, vertex_source),
        fmt::format("{}#define READ_UNIT {}color = read(images[0]);\n{}", head, read_unit, fragment_source));
}

}  // namespace limn::gpu
