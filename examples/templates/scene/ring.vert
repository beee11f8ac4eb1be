#version 330 core
layout(location = 0) in vec2 grid;
uniform mat4 model_view;
uniform mat4 projection;
out vec3 normal;

void main() {
    // x goes round the ring, and y round its tube.
    vec2 angle = grid * 6.2831853;
    vec3 centre = vec3(cos(angle.x), sin(angle.x), 0.0);
    vec3 outward = centre * cos(angle.y) + vec3(0.0, 0.0, sin(angle.y));
    normal = mat3(model_view) * outward;
    gl_Position = projection * model_view * vec4(centre + 0.11 * outward, 1.0);
}
