#include "shared.glsl"
#define JOIN(a, b) a##b
#define TWICE(x) ((x) + \
    (x))
#if defined(GL_ES) && (N << 1) / 2 % 3 > 1 || !defined M
precision mediump float;
#elif __VERSION__ >= 300
#error too new
#else
#undef N
#endif
#line 20
struct Ray { vec3 from, to[2]; };
uniform sampler2D image;
uniform float amount;
#ifndef IMG_NORM_PIXEL
#define isf_FragNormCoord vec2(0)
#define IMG_NORM_PIXEL texture2D
#endif
float scale = amount * 2.0, spare;
float round(float x) { return x; }
void split(out Ray ray, inout float t) { float JOIN(a, 1)[3]; for (int i; i < 2; i++) t += TWICE(round(t)); }
void main() { gl_FragColor = IMG_NORM_PIXEL(image, isf_FragNormCoord) + texture2D(image, gl_FragCoord.xy); }
