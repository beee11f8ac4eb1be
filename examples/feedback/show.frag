#version 330

uniform sampler2D dish;
in vec2 uv;
out vec4 color;

void main() {
    float growth = texture(dish, uv).g;
    float slope = textureOffset(dish, uv, ivec2(1, -1)).g - textureOffset(dish, uv, ivec2(-1, 1)).g;
    vec3 water = mix(vec3(0.02, 0.07, 0.14), vec3(0.03, 0.3, 0.38), smoothstep(0.0, 0.15, growth));
    vec3 coral = mix(vec3(0.9, 0.3, 0.25), vec3(1, 0.75, 0.5), smoothstep(0.2, 0.4, growth));
    color = vec4(mix(water, coral, smoothstep(0.14, 0.2, growth)) * (1.0 + 1.5 * slope), 1);
}
