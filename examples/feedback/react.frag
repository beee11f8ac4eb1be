#version 330

uniform sampler2D dish;
uniform int frame;
uniform vec2 mouse;
uniform bool pressed;
uniform float feed, kill;
in vec2 uv;
out vec4 state;

#define CELL(x, y) textureOffset(dish, uv, ivec2(x, y)).rg

void main() {
    vec2 here = CELL(0, 0);
    vec2 spread = 0.2 * (CELL(1, 0) + CELL(-1, 0) + CELL(0, 1) + CELL(0, -1)) +
                  0.05 * (CELL(1, 1) + CELL(-1, 1) + CELL(1, -1) + CELL(-1, -1)) - here;
    float eaten = here.r * here.g * here.g;
    here += spread * vec2(1, 0.5) + vec2(feed * (1.0 - here.r) - eaten, eaten - (feed + kill) * here.g);

    // The first seeds lie like those of a sunflower.
    vec2 size = vec2(textureSize(dish, 0));
    for (float i = 1.0; frame == 0 && i < 40.0; ++i)
        if (distance(gl_FragCoord.xy, size / 2.0 + 19.0 * sqrt(i) * vec2(1.3 * cos(2.4 * i), 0.7 * sin(2.4 * i))) < 3.0 + mod(i, 4.0))
            here = vec2(0.5, 0.3);
    if (pressed && distance(gl_FragCoord.xy, mouse * size) < 4.0) here = vec2(0.5, 0.3);
    state = vec4(here, 0, 1);
}
