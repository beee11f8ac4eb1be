#version 330 core
in float height;
in float facing;
out vec4 color;

void main() {
    // The entity's colour channel multiplies this. Past 1, the middle burns towards white.
    float core = facing * facing;
    float glow = (0.7 + 1.9 * core * core) * (0.93 + 0.07 * cos(height * 16.0));
    color = vec4(vec3(abs(height) > 0.9 ? 0.2 : glow), 1.0);
}
