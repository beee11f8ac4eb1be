#version 120
varying vec2 place;
varying float away;

void main() {
    place = gl_MultiTexCoord0.xy;
    gl_Position = gl_ModelViewProjectionMatrix * gl_Vertex;
    away = gl_Position.w;
}
