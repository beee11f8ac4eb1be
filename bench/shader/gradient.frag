#version 330 core
// So little work that whatever the host adds shows most.
uniform vec2 u_resolution;
uniform float u_time;
out vec4 color;

void main() {
    color = vec4(gl_FragCoord.xy / u_resolution, fract(u_time), 1.0);
}
