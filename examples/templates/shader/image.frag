#version 330 core
uniform vec2 resolution;
uniform float time;
uniform float swirl;
out vec4 color;

void main() {
    // The middle is 0, and the top and bottom edges are 1 and -1.
    vec2 p = (2.0 * gl_FragCoord.xy - resolution) / resolution.y;

    // Each round bends the plane with finer waves.
    for (float i = 1.0; i < 5.0; ++i)
        p += swirl / i * sin(i * 1.4 * p.yx + 0.3 * time + vec2(i, 2.0 * i));

    // Bands of colour, with a sheen along their crests.
    float band = p.x * 1.4 + p.y * 2.0;
    vec3 paint = vec3(0.5, 0.36, 0.45) + vec3(0.5, 0.28, 0.15) * cos(band + vec3(0.0, -0.7, 1.6));
    color = vec4(paint + 0.22 * pow(0.5 + 0.5 * sin(band * 3.0), 12.0), 1.0);
}
