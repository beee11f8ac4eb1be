/*{ "ISFVSN": "2", "IMPORTED": { "sheet": { "PATH": "../flat/sheet.png" } },
"INPUTS": [
{ "NAME": "inputImage", "TYPE": "image" },
{ "NAME": "blur", "TYPE": "float", "DEFAULT": 2, "MIN": 1, "MAX": 8, "LABEL": "Blur" },
{ "NAME": "mode", "TYPE": "long", "VALUES": [ 0, 1 ], "LABELS": [ "a", "b" ], "DEFAULT": 1 },
{ "NAME": "tint", "TYPE": "color", "DEFAULT": [ 1, 0, 0, 1 ] },
{ "NAME": "at", "TYPE": "point2D", "DEFAULT": [ 1, 2 ] },
{ "NAME": "on", "TYPE": "bool", "DEFAULT": true },
{ "NAME": "wave", "TYPE": "audioFFT", "MAX": 16 } ],
"PASSES": [
{ "TARGET": "small", "WIDTH": "floor($WIDTH / $blur)", "HEIGHT": 16, "PERSISTENT": true, "FLOAT": true },
{ } ] }*/
void main() { gl_FragColor = PASSINDEX == 0 ? IMG_THIS_PIXEL(inputImage) * tint : IMG_NORM_PIXEL(small, at); }
