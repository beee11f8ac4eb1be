uniform sampler2D u_buffer0;
uniform sampler2D u_doubleBuffer0; // 64x32
uniform sampler2D u_tex0; // ../flat/sheet.png
uniform vec2 u_resolution;
uniform float u_time;
void main() {
#if defined(BUFFER_0)
    gl_FragColor = vec4(u_time);
#elif defined(DOUBLE_BUFFER_0)
    gl_FragColor = texture2D(u_doubleBuffer0, gl_FragCoord.xy / u_resolution);
#else
    gl_FragColor = texture2D(u_buffer0, vec2(0.5)) + texture2D(u_tex0, vec2(0.5));
#endif
}
