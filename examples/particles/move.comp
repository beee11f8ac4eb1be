#version 430
#include "particles.glsl"

layout(local_size_x = 256) in;
uniform int frame;
uniform float time, delta, swirl;

// Whole numbers, so that every driver agrees.
float random(uint seed) {
    seed = (seed ^ seed >> 15) * 0x2C1B3C6Du;
    seed = (seed ^ seed >> 12) * 0x297A2D39u;
    return float(seed >> 8) / 16777216.0;
}

vec2 current(vec2 p) {
    vec2 eddies = sin(p.yx * 5.0 + time * vec2(0.4, -0.3)) + 0.5 * sin(p.yx * 11.0 + 2.0);
    return swirl * eddies + 0.25 * vec2(-p.y, p.x) + vec2(0.3 * p.x, 0);
}

Particle born(uint id) {
    float angle = 6.2831853 * random(id + 1u);
    return Particle((0.45 + 0.06 * random(id + 70000u)) * vec2(cos(angle), sin(angle)), 0.0, 0.5 + 0.5 * sin(angle));
}

void advance(inout Particle p, float seconds) {
    p.place += current(p.place) * seconds;
    p.age += seconds / 4.0;
}

void main() {
    uint id = gl_GlobalInvocationID.x;
    Particle p = particles[id];
    if (frame == 0 || p.age >= 1.0) p = born(id);
    // The first frame already has particles of every age.
    if (frame == 0)
        for (int i = 0; i < 40; ++i) advance(p, 0.1 * random(id + 140000u));
    advance(p, delta);
    particles[id] = p;
}
