// A rectangle that fades from bottom to top.
in vec4 a0; // left, bottom, right, top
in vec4 a1; // lower colour
in vec4 a2; // upper colour
noperspective out vec4 paint;

void main() {
    paint = mix(a1, a2, corner().y);
    place(mix(a0.xy, a0.zw, corner()));
    gl_Position.x = clamp(gl_Position.x, -1.0, 1.0);
}
