#version 330

uniform mat4 model, toSun;
out vec3 inSun;
out vec3 surface;
out float facing;
out float upward;

void main() {
    vec3 normal = normalize(mat3(model) * gl_Normal);
    // Stepping off the surface keeps it from shading itself.
    inSun = (toSun * (model * gl_Vertex + vec4(0.02 * normal, 0))).xyz * 0.5 + 0.5;
    facing = -dot(normal, normalize(transpose(toSun)[2].xyz));
    upward = normal.y;
    surface = gl_Color.rgb;
    gl_Position = gl_ModelViewProjectionMatrix * gl_Vertex;
}
