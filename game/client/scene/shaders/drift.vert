// A bubble or a streak that makes one short trip again and again.
in vec4 a0; // from, to
in vec4 a1; // radius, radius of its hole, trips a second, phase
in vec4 a2; // colour
in vec4 a3; // share of the trip that it trails

void main() {
    float done = fract(view.time * a1.z + a1.w);
    vec2 head = mix(a0.xy, a0.zw, done), tail = mix(a0.xy, a0.zw, max(done - a3.x, 0.0));
    vec4 rgba = vec4(a2.rgb, a2.a * saturate(zigzag(done) * 3.0));
    capsule(tail, head, vec2(a3.x > 0.0 ? 0.2 * a1.x : a1.x, a1.x), a1.y, rgba);
}
