#version 400

in vec4 corner;

void main() { gl_Position = corner; }
