// A scarf or a rope: a curve drawn as a row of quads, with a wave running along it.
in vec4 a0; // start, control point
in vec4 a1; // end, half-width, 1 if the end flies free
in vec4 a2; // colour, bands along its length
in vec4 a3; // height and phase of the wave
noperspective out vec3 cloth; // tiles from the middle line, half-width, bands from the end
flat out vec4 paint;

const int SEGMENTS = 10;
const float LINE = 0.05;

vec2 curve(float t) {
    vec2 chord = a1.xy - a0.xy;
    vec2 across = vec2(-chord.y, chord.x) / max(length(chord), 1e-3);
    float freedom = mix(4.0 * t * (1.0 - t), t, a1.w);
    return mix(mix(a0.xy, a0.zw, t), mix(a0.zw, a1.xy, t), t) + across * a3.x * freedom * sin(t * 8.0 - a3.y);
}

void main() {
    float t = (float((gl_VertexID >> 2) % SEGMENTS) + corner().x) / float(SEGMENTS);
    vec2 ahead = normalize(curve(t + 0.04) - curve(t - 0.04) + 1e-5);
    float half_width = mix(a1.z, t > 0.99 ? -LINE : a1.z * (0.5 + 0.65 * t), a1.w);
    float side = (corner().y * 2.0 - 1.0) * (half_width + LINE + view.pixel);
    cloth = vec3(side, half_width, (1.0 - t) * a2.w);
    paint = vec4(a2.rgb, 1.0 / view.pixel);
    place(curve(t) + vec2(-ahead.y, ahead.x) * side);
}
