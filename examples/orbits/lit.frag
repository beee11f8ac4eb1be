#version 330 core
in vec3 world;
out vec4 color;

void main() {
    vec3 normal = normalize(cross(dFdx(world), dFdy(world)));
    vec3 paint = 0.6 + 0.4 * cos(length(world) * 1.9 + vec3(3.4, 5.0, 0.4));
    float sun = max(dot(normal, -normalize(world)), 0.0);
    float sky = 0.6 + 0.4 * normal.y;
    color = vec4(paint * (sun * vec3(1.0, 0.8, 0.5) + sky * vec3(0.5, 0.55, 0.75)), 1.0);
}
