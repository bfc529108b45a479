// A speck that wraps round the view.
in vec4 a0; // start, as a share of the view; velocity
in vec4 a1; // radius, parallax, phase, seconds of its path that it trails
in vec4 a2; // colour

void main() {
    vec2 span = 2.0 / view.to_clip + 1.0;
    vec2 drift = a0.zw * view.time + 0.5 * sin(view.time * vec2(0.9, 1.3) + a1.z);
    vec2 at = view.camera + (fract(a0.xy + (drift - view.camera * a1.y) / span) - 0.5) * span;
    capsule(at - a0.zw * a1.w, at, a1.xx, 0.0, a2);
}
