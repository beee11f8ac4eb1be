#version 330 core
// Rolls a flat grid into a paper lantern, which sways.
layout(location = 0) in vec2 grid;
uniform mat4 model;
uniform mat4 mvp;
uniform mat4 camera;
uniform float time;
out float height;
out float facing;

void main() {
    height = grid.y;
    float angle = grid.x * 6.2831853;
    vec3 point = vec3(cos(angle), 0.0, sin(angle)) * sqrt(1.0 - 0.85 * height * height) * 0.9 + vec3(0.0, height, 0.0);
    facing = dot(normalize(mat3(model) * point), normalize(camera[3].xyz - model[3].xyz));
    point.x += (1.0 - height) * 0.09 * sin(time * 1.3 + model[3].x * 1.7);
    gl_Position = mvp * vec4(point, 1.0);
}
