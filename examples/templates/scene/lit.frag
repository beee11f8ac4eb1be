#version 330 core
in vec3 normal;
out vec4 color;

void main() {
    vec3 n = normalize(normal);
    float sun = max(dot(n, normalize(vec3(-0.5, 0.8, 0.6))), 0.0);
    float shine = pow(max(dot(n, normalize(vec3(-0.25, 0.4, 0.9))), 0.0), 60.0);
    // The entity's colour multiplies this.
    color = vec4(vec3(0.2, 0.2, 0.35) + 0.8 * sun + shine, 1.0);
}
