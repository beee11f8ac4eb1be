#version 330 core
uniform sampler2D game;
in vec3 local;
out vec4 color;

void main() {
    // Square pixels at any angle: the filter blends only along their edges.
    const vec2 size = vec2(160.0, 144.0);
    vec2 texel = (local.xy * 0.5 + 0.5) * size;
    vec2 edge = floor(texel + 0.5);
    texel = edge + clamp((texel - edge) / fwidth(texel), -0.5, 0.5);
    color = vec4(texture(game, texel / size).rgb, 1.0);
}
