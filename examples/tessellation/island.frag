#version 400

in vec3 place;
out vec4 color;

void main() {
    vec3 ground = mix(vec3(0.1, 0.42, 0.62), vec3(0.93, 0.83, 0.58), smoothstep(0.005, 0.012, place.z));
    ground = mix(ground, vec3(0.33, 0.6, 0.3), smoothstep(0.03, 0.06, place.z));
    ground = mix(ground, vec3(0.55, 0.48, 0.45), smoothstep(0.18, 0.26, place.z));
    ground = mix(ground, vec3(1), smoothstep(0.36, 0.4, place.z));

    // One normal for a whole triangle shows how the square was cut.
    vec3 normal = normalize(cross(dFdx(place), dFdy(place)));
    float sun = max(dot(normal, normalize(vec3(-0.3, -0.7, 0.6))), 0.0);
    color = vec4(ground * (vec3(0.3, 0.35, 0.48) + vec3(0.85, 0.75, 0.6) * sun), 1);
}
