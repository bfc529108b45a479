// The wavering border of a darker layer deep in the rock.
void main() {
    float waver = wave(world.x * 0.21 + world.y * 0.13) + wave(world.y * 0.29 - world.x * 0.17);
    colour = vec4(first, 1.0) * over(depth_at(0.5) + 0.42 * (waver - 1.0));
}
