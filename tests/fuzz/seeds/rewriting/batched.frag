#version 330 compatibility
uniform sampler2D image;
uniform vec4 tint;
in vec2 uv;
flat in int id[2];
layout(location = 0) out vec4 color;
void main() { color = texture(image, uv) * tint * gl_Color; }
