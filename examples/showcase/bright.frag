#version 330 core
// Shrinks the picture, keeping only what shines, and warms it.
uniform sampler2D picture;
in vec2 uv;
out vec4 color;

void main() {
    vec2 pixel = fwidth(uv);
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 9; ++i) {
        vec3 seen = texture(picture, uv + vec2(i % 3 - 1, i / 3 - 1) * pixel / 3.0).rgb;
        sum += seen * seen * smoothstep(0.9, 1.0, max(seen.r, max(seen.g, seen.b)));
    }
    color = vec4(sum / 9.0 * vec3(1.0, 0.68, 0.72), 1.0);
}
