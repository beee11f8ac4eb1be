#version 330 core
uniform sampler2D game;
uniform mat4 camera;
uniform vec3 flame;
in vec3 world;
out vec4 color;

float lamp(vec3 place, vec3 normal) {
    vec3 to = place - world;
    float squared = dot(to, to);
    return max(dot(normal, to) * inversesqrt(squared) * 0.8 + 0.2, 0.0) / (squared + 0.25);
}

void main() {
    vec3 normal = normalize(cross(dFdx(world), dFdy(world)));
    normal = faceforward(normal, world - camera[3].xyz, normal);
    float lanterns = lamp(vec3(-0.29, 0.65, 2.11), normal) + lamp(vec3(3.78, 0.65, 3.13), normal) +
                     1.3 * (lamp(vec3(-0.7, 3.6, -0.2), normal) + lamp(vec3(5.3, 3.6, 1.3), normal));

    // The game lights the deck with its own colours.
    vec3 screen = texture(game, vec2(0.6, 0.25)).rgb + texture(game, vec2(0.5, 0.5)).rgb;
    vec3 light = flame * lanterns * 1.5 + screen * lamp(vec3(2.2, 1.6, 0.8), normal) * max(normal.y, 0.0) * 1.3 +
                 vec3(0.2, 0.2, 0.44) * (0.75 + 0.35 * normal.y);

    // Gaps between the planks of whatever faces up.
    float across = dot(world.xz, vec2(0.97, 0.242)) * 4.0;
    float plank = clamp(abs(fract(across) - 0.5) / fwidth(across) * 0.7 + 0.3, 0.0, 1.0);
    color = vec4(vec3(0.62, 0.33, 0.32) * light * (normal.y > 0.5 ? plank : 1.0), 1.0);
}
