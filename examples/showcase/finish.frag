#version 330 core
uniform sampler2D picture;
uniform sampler2D glow;
uniform float bloom;
in vec2 uv;
out vec4 color;

void main() {
    vec3 seen = texelFetch(picture, ivec2(gl_FragCoord.xy), 0).rgb;
    seen += (1.0 - seen) * texture(glow, uv).rgb * bloom;
    vec2 away = uv - 0.5;
    color = vec4(seen * (1.0 - 0.3 * dot(away, away)), 1.0);
}
