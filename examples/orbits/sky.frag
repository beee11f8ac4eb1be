#version 330 core
uniform vec2 size;
uniform float time;
out vec4 color;

void main() {
    float away = length(gl_FragCoord.xy - size / 2.0) / size.y;
    float glow = (0.075 + 0.004 * sin(time * 2.0)) / (away + 0.01);
    color = vec4(vec3(0.03, 0.03, 0.09) + pow(glow, 1.7) * vec3(1.3, 0.75, 0.35), 1.0);
}
