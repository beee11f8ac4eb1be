#version 330 core
layout(location = 0) in vec3 position;
uniform mat4 model;
uniform mat4 mvp;
out vec3 local;
out vec3 world;

void main() {
    local = position;
    world = (model * vec4(position, 1.0)).xyz;
    gl_Position = mvp * vec4(position, 1.0);
}
