#version 330 core
uniform sampler2D picture;
uniform vec2 way;
in vec2 uv;
out vec4 color;

void main() {
    vec3 sum = vec3(0.0);
    for (int i = -4; i <= 4; ++i)
        sum += texture(picture, uv + way * vec2(0.009, 0.016) * float(i)).rgb * exp(-0.2 * float(i * i));
    color = vec4(sum / 3.4, 1.0);
}
