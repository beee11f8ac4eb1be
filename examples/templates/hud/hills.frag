#version 330 core
uniform float time;
in vec2 uv;
out vec4 color;

void main() {
    vec3 paint = mix(vec3(1.0, 0.7, 0.45), vec3(0.25, 0.2, 0.5), smoothstep(0.35, 1.0, uv.y));
    // Each ridge is nearer, darker and faster than the one before.
    for (float i = 1.0; i < 5.0; ++i) {
        float x = uv.x * (9.0 - i) + time * 0.05 * i + i * 4.0;
        float ridge = 0.62 - 0.11 * i + 0.05 * sin(x) + 0.02 * sin(x * 2.7);
        paint = mix(paint, vec3(0.12, 0.08, 0.28), 0.4 * smoothstep(0.0, 0.003, ridge - uv.y));
    }
    color = vec4(paint, 1.0);
}
