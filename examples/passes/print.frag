#version 330 core
uniform sampler2D picture;
uniform vec2 size;
uniform float dots;
in vec2 uv;
out vec4 color;

// How far this pixel is from the nearest dot of a screen turned by an angle.
float screen(float angle) {
    vec2 p = mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * gl_FragCoord.xy / size.y * dots;
    return length(fract(p) - 0.5);
}

void main() {
    vec3 seen = texture(picture, uv).rgb;
    vec3 radius = 0.62 * sqrt(max(1.0 - seen, 0.0));
    float soft = dots / size.y;
    vec3 paper = smoothstep(-soft, soft, vec3(screen(0.26), screen(1.31), screen(0.0)) - radius);
    color = vec4(uv.x < 0.5 ? seen : paper, 1.0);
}
