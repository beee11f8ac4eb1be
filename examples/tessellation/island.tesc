#version 400

// Says how finely to cut the patch.
layout(vertices = 4) out;
uniform float detail;

void main() {
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
    for (int side = 0; side < 4; ++side) gl_TessLevelOuter[side] = detail;
    gl_TessLevelInner[0] = gl_TessLevelInner[1] = detail;
}
