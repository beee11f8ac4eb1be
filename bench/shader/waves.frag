#version 330 core
uniform vec2 u_resolution;
uniform float u_time;
out vec4 color;

void main() {
    vec2 p = gl_FragCoord.xy / u_resolution.y * 4.0;
    for (float i = 1.0; i < 6.0; i++) p += sin(p.yx * i + u_time) / i;
    color = vec4(0.5 + 0.5 * cos(p.xyx + vec3(0.0, 2.0, 4.0)), 1.0);
}
