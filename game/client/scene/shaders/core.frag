// The wavering border of a darker layer deep in the rock.
void main() {
    float jag = zigzag(world.x * 0.31 + world.y * 0.17) + zigzag(world.y * 0.37 - world.x * 0.47);
    colour = vec4(first, 1.0) * over(depth_at(0.5) + 0.1 + 0.3 * (jag - 1.0));
}
