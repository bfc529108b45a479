// Put before the vertex shaders that draw discs, rings and streaks.
noperspective out vec2 local;
flat out vec4 form; // length, radius at the start and at the end, radius of the hole
flat out vec4 paint;
flat out float sharpness;

void capsule(vec2 from, vec2 to, vec2 radii, float hole, vec4 rgba) {
    float span = distance(from, to), reach = max(radii.x, radii.y) + view.pixel;
    vec2 axis = span > 1e-4 ? (to - from) / span : vec2(1.0, 0.0);
    local = mix(vec2(-reach), vec2(span + reach, reach), corner());
    form = vec4(max(span, 1e-4), radii, hole > 0.0 ? hole : -1.0);
    paint = vec4(rgba.rgb * rgba.a, rgba.a);
    sharpness = 1.0 / view.pixel;
    place(from + axis * local.x + vec2(-axis.y, axis.x) * local.y);
}
