#version 120
uniform sampler2D tile;
varying vec2 place;
varying float away;

void main() {
    vec3 fog = vec3(0.09, 0.1, 0.17);
    gl_FragColor = vec4(mix(texture2D(tile, place).rgb, fog, smoothstep(1.0, 11.0, away)), 1.0);
}
