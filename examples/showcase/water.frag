#version 330 core
uniform sampler2D mirror;
uniform vec2 size;
uniform float time;
uniform float ripple;
in vec3 world;
out vec4 color;

void main() {
    float near = 6.0 / (14.0 - world.z);
    float swell = sin(world.z * 3.1 + world.x * 0.9 + time * 1.1);
    float wave = sin(world.z * 11.0 - world.x * 1.7 + swell * 2.2 - time * 1.7);
    vec2 bend = vec2(wave * 0.007, swell * 0.012 + wave * 0.012) * near * near * ripple * 2.0;
    vec3 seen = texture(mirror, gl_FragCoord.xy / size + bend).rgb;
    color = vec4(seen * (0.8 - 0.35 * near + 0.07 * wave * near) + vec3(0.01, 0.02, 0.06), 1.0);
}
