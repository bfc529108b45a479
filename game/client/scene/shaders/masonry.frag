// Ground faced with a course of blocks. Colours: stone, top, the top's lit edge.
void main() {
    vec2 n = normal();
    float upward = smoothstep(0.05, 0.85, n.y);
    float depth = depth_at(0.26);

    float block = along() * 0.75;
    float joint = over(0.025 - min(zigzag(block) * 0.667, abs(depth - 0.44)));
    float shade = 1.04 + 0.14 * fract(floor(block) * 0.382) + over(0.14 - depth) * (0.2 * min(n.y, 0.0) - 0.12 * n.x);
    vec3 c = mix(first * mix(1.0, shade, over(0.44 - depth)), line, 0.4 * joint * over(0.47 - depth));

    float drift = upward * (0.47 - 0.11 * wave(world.x * 0.41) - 0.05 * wave(world.x * 1.1)) - 0.12 - depth;
    c *= 1.0 - 0.25 * over(drift + 0.05) * upward;
    c = mix(c, mix(second, third, over(upward * 0.27 - 0.14 - depth)), over(drift));

    colour = vec4(mix(line, c, over(depth - 0.02)), 1.0) * over(depth + 0.07);
}
