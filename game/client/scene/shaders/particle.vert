// A particle's whole life follows from its birth, so Python never touches it again.
in vec4 a0; // direction, speed, life, delay
in vec4 a1; // gravity, drag, radius at birth and at death
in vec4 a2; // streak, ring, head start, share of the burst's colour
in vec4 a3; // own colour
in vec4 a4; // the burst's place, time and direction
in vec4 a5; // the burst's colour and size

void main() {
    float t = view.time - a4.z - a0.w, age = t / a0.z;
    if (age < 0.0 || age > 1.0) {
        gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
        return;
    }
    vec2 heading = turned(vec2(a5.w, 0.0), a0.x + a4.w);
    float kept = exp(-a1.y * t);
    vec2 at = a4.xy + heading * (a2.z + a0.y * (1.0 - kept) / a1.y) - vec2(0.0, 0.5 * a1.x * t * t);
    vec2 velocity = heading * a0.y * kept - vec2(0.0, a1.x * t);
    float eased = a1.w > a1.z ? 1.0 - pow(1.0 - age, 3.0) : age * age; // things swell fast and shrink late
    float radius = mix(a1.z, a1.w, eased) * a5.w;
    float hole = a2.y > 0.0 ? radius * (1.0 - a2.y * (1.0 - age) * (1.0 - age)) : 0.0;
    vec4 rgba = vec4(mix(a3.rgb, a5.rgb, a2.w), a3.a * saturate((1.0 - age) * (a2.y > 0.0 ? 1.6 : 4.0)));
    capsule(at - velocity * a2.x, at, vec2(a2.x > 0.0 ? 0.3 * radius : radius, radius), hole, rgba);
}
