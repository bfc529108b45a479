// Glassy, with slanting glints, and a gleam that sweeps along it.
void main() {
    float depth = slab_depth();
    float slant = world.x - world.y * 0.7;
    float across = fract(slant * 0.4) * 2.5;
    float glint = over(0.2 - abs(across - 0.5)) + over(0.05 - abs(across - 0.95));
    float gleam = saturate(zigzag(slant * 0.04 - view.time * 0.35) * 22.0 - 21.0);
    vec3 deep = first * first;
    vec3 face = mix(first, deep, saturate(depth * 1.5 + 0.35 - 0.5 * max(normal().y, 0.0) * saturate(1.0 - depth * 2.0)));
    colour = slab(mix(face, vec3(1.0), saturate(0.5 * glint + 0.6 * gleam)), depth);
}
