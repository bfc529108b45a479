// A plain wall, or with `extra.y` one of mud, in which blisters swell and sink.
void main() {
    vec2 spaced = world * vec2(1.3, 1.9) + vec2(0.5 * floor(world.y * 1.9), 0.0);
    float luck = fract(dot(floor(spaced), vec2(0.618, 0.377)));
    float radius = 0.06 + 0.13 * wave(luck + view.time * 0.25);
    float blister = over(radius - length((fract(spaced) - 0.5) / vec2(1.3, 1.9))) * step(0.4, luck);
    float depth = slab_depth() + extra.y * 0.07 * wave(along() * 0.9);
    colour = slab(first * (1.0 - 0.3 * blister * extra.y), depth);
}
