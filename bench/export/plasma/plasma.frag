#version 330 core
uniform vec2 size;
uniform float time;
out vec4 color;

void main() {
    vec2 p = gl_FragCoord.xy / size.y * 6.0;
    float wave = sin(p.x + time) + sin(p.y * 1.3 - time) + sin(length(p - 3.0) * 2.0);
    color = vec4(0.5 + 0.5 * cos(wave + vec3(0.0, 2.0, 4.0)), 1.0);
}
