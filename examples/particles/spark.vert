#version 430
#include "particles.glsl"

uniform vec2 size;
out vec3 glow;

void main() {
    Particle p = particles[gl_VertexID];
    gl_Position = vec4(p.place.x * size.y / size.x, p.place.y, 0, 1);
    gl_PointSize = 2.0;
    // The same light in all, whatever the size of the picture.
    glow = mix(vec3(1, 0.3, 0.08), vec3(0.1, 0.45, 1), p.hue) * (1.0 - p.age) * size.y * size.y / 700000.0;
}
