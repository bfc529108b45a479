// Deadly ground. Colours: spike, tip.
void main() {
    float depth = depth_at(0.0);
    float tooth = fract(along() * 2.0) - 0.5;
    float inside = (depth + 0.14 - 1.24 * abs(tooth)) * 0.4;
    float facet = 1.0 - 0.25 * over(tooth * 0.5) * saturate((0.5 - depth) * 8.0);
    float scales = over((zigzag(world.y + 0.5) - zigzag(world.x * 2.0)) * 0.2) * saturate((depth - 0.5) * 4.0);
    vec3 c = mix(second, first, saturate(depth * 3.2 + 0.05)) * facet * (1.0 - 0.3 * scales);
    colour = vec4(mix(line, c, over(inside - 0.02 + saturate(depth - 0.42))), 1.0) * over(inside + 0.035);
}
