#version 330 core
uniform vec2 size;
uniform float time;
out vec4 color;

void main() {
    vec2 p = (2.0 * gl_FragCoord.xy - size) / size.y / 0.8;
    vec3 normal = vec3(p, sqrt(max(1.0 - dot(p, p), 0.0)));
    float band = sin(p.y * 8.0 + p.x * 2.0 + 0.6 * sin(p.x * 5.0 + time));
    vec3 ground = mix(vec3(1.0, 0.35, 0.3), vec3(1.0, 0.85, 0.5), 0.5 + 0.5 * band);
    vec3 planet = ground * (0.25 + 0.8 * max(dot(normal, vec3(0.3, 0.5, 0.8)), 0.0));
    vec3 sky = vec3(0.15, 0.4, 0.65) / (0.3 + 0.6 * length(p));
    color = vec4(mix(planet, sky, smoothstep(0.99, 1.0, length(p))), 1.0);
}
