#version 330

uniform sampler2D sunDepth;
uniform bool depthOnly;
uniform vec3 paint;
in vec3 inSun;
in vec3 surface;
in float facing;
in float upward;
out vec4 color;

// The share of nine nearby rays of the sun that reach this far.
float sunlit() {
    float reached = 0.0;
    for (int i = 0; i < 9; ++i) {
        vec2 aside = vec2(i % 3 - 1, i / 3 - 1) / vec2(textureSize(sunDepth, 0));
        reached += step(inSun.z, texture(sunDepth, inSun.xy + aside).r);
    }
    return reached / 9.0;
}

void main() {
    color = vec4(1);
    if (depthOnly) return;
    vec3 sky = vec3(0.4, 0.46, 0.6) * (0.85 + 0.15 * upward);
    color.rgb = surface * paint * (sky + vec3(0.85, 0.7, 0.45) * max(facing, 0.0) * sunlit());
}
