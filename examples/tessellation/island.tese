#version 400

// Places each new vertex.
layout(quads, equal_spacing) in;
uniform mat4 mvp;
uniform float time;
out vec3 place;

float land(vec2 p) {
    float ridges = 0.0;
    vec2 q = p * 2.6;
    for (float weight = 0.5; weight > 0.05; weight /= 2.0) {
        ridges += weight * (1.0 - abs(sin(q.x + 1.0 + cos(q.y))));
        q = mat2(1.6, 1.2, -1.2, 1.6) * q;
    }
    return (0.25 + 0.55 * ridges) * exp(-2.6 * dot(p, p)) - 0.07;
}

void main() {
    vec2 near = mix(gl_in[0].gl_Position.xy, gl_in[1].gl_Position.xy, gl_TessCoord.x);
    vec2 far = mix(gl_in[3].gl_Position.xy, gl_in[2].gl_Position.xy, gl_TessCoord.x);
    vec2 p = mix(near, far, gl_TessCoord.y);
    float sea = 0.005 * sin(17.0 * p.x + 2.0 * time) * sin(13.0 * p.y + time);
    place = vec3(p, max(land(p), sea));
    gl_Position = mvp * vec4(place, 1);
}
