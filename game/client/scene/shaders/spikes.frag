// Deadly ground. Colours: spike, tip.
void main() {
    float depth = depth_at(0.0);
    float tooth = fract(along() * 2.0) - 0.5;
    float inside = (depth + 0.06 - 1.1 * abs(tooth)) * 0.42;
    float facet = 1.0 - 0.2 * over(tooth * 0.5) * saturate((0.5 - depth) * 5.0);
    vec3 c = mix(second, first, saturate(depth * 3.4)) * facet;
    // Deeper in lie further rows of teeth.
    float row = fract(world.y * 1.5 - 0.6 * zigzag(world.x * 2.0));
    float glow = 0.42 + 0.58 * row * over((1.0 - row) * 0.3 - 0.02);
    c *= mix(1.0, glow, saturate((depth - 0.5) * 5.0));
    colour = vec4(mix(line, c, over(inside - 0.01 + saturate(depth - 0.42))), 1.0) * over(inside + 0.04);
}
