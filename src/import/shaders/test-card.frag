#version 330 core
// limn's test card: a landscape for judging a filter, above colour bars and a grey ramp. The second shows night.
uniform vec2 size;
uniform bool second;
in vec2 uv;
out vec4 color;

float inside(float distance) {
    return clamp(0.5 - distance * size.y, 0.0, 1.0);
}

void main() {
    vec2 p = (uv - 0.5) * size / size.y;
    vec3 c = second ? mix(vec3(0.5, 0.2, 0.5), vec3(0.0, 0.0, 0.15), uv.y)
                    : mix(vec3(1.0, 0.85, 0.6), vec3(0.1, 0.45, 0.9), uv.y);
    vec2 sun = p - vec2(second ? 0.35 : -0.35, 0.22);
    c = mix(c, second ? vec3(0.9, 0.95, 1.0) : vec3(1.0, 0.9, 0.2), inside(length(sun) - 0.14));
    c = mix(c, second ? vec3(0.1, 0.15, 0.3) : vec3(0.15, 0.55, 0.25), inside(p.y + 0.08 - 0.07 * sin(p.x * 6.0)));

    vec2 cell = abs(fract(p * 8.0 + 0.5) - 0.5) / 8.0;
    c = mix(c, vec3(1.0), 0.3 * inside(min(cell.x, cell.y) - 0.002));
    c = mix(c, vec3(0.9, 0.1, 0.1), inside(max(abs(p.x) * 0.9 + p.y * 0.5 - 0.11, -0.02 - p.y)));
    vec2 square = floor(p * 20.0);
    c = mix(c, vec3(mod(square.x + square.y, 2.0)), inside(max(abs(p.x) - 0.1, abs(p.y + 0.12) - 0.1)));

    int bar = int((second ? 1.0 - uv.x : uv.x) * 8.0);
    if (uv.y < 0.2) c = vec3((bar & 2) == 0, (bar & 4) == 0, (bar & 1) == 0);
    if (uv.y < 0.08) c = vec3(uv.x);
    color = vec4(c, 1.0);
}
