#version 330 core
uniform float time;
uniform vec3 dusk;
in vec3 world;
out vec4 color;

float hash(vec2 p) {
    p = fract(p * vec2(0.3183, 0.3679) + 0.17) * 47.0;
    return fract(p.x * p.y * (p.x + p.y));
}

// From 0 to 1, and cheaper than a sine.
float wave(float x) {
    float t = abs(fract(x) * 2.0 - 1.0);
    return t * t * (3.0 - 2.0 * t);
}

void main() {
    vec2 p = world.xy;
    float low = 1.0 / (1.0 + p.y * p.y * 0.007 + (p.x + 20.0) * (p.x + 20.0) * 0.0003);
    vec3 sky = vec3(0.03, 0.035, 0.13) + low * (vec3(0.15, 0.1, 0.36) + dusk * low * vec3(1.05, 1.25 * low * low, 0.0));

    vec2 cell = floor(p * 0.6);
    float chance = hash(cell);
    vec2 off = fract(p * 0.6) - 0.15 - 0.7 * fract(chance * vec2(13.0, 71.0));
    sky += max(1.0 - dot(off, off) * 170.0, 0.0) * max(chance - 0.6 - low * 0.6, 0.0) *
           (1.3 + 1.6 * wave(time * 0.2 + chance * 91.0));

    float far = 2.0 + 3.6 * wave(p.x * 0.017 + 0.1) + 1.3 * wave(p.x * 0.057) + 0.3 * wave(p.x * 0.21);
    float near = 3.4 * wave(p.x * 0.0125 + 0.75) + 0.9 * wave(p.x * 0.071) + 0.2 * wave(p.x * 0.33) - 0.6;
    sky = mix(sky, sky * vec3(0.3, 0.16, 0.35) + vec3(0.05, 0.04, 0.15), clamp((far - p.y) / fwidth(p.y) * 0.7, 0.0, 1.0));
    sky = mix(sky, vec3(0.06, 0.05, 0.16), clamp((near - p.y) / fwidth(p.y) * 0.7, 0.0, 1.0));
    color = vec4(sky, 1.0);
}
