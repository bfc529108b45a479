// Colours: rock, top, the top's lit edge.
void main() {
    vec2 n = normal();
    float upward = smoothstep(0.05, 0.85, n.y);
    float rough = zigzag(world.x * 0.23 + world.y * 0.19) + 0.6 * zigzag(world.y * 0.53 - world.x * 0.61);
    float depth = depth_at(0.38) + mix(0.1, 0.02, upward) * (rough - 0.4);

    float rim = over(0.13 + 0.1 * rough - depth);
    vec3 c = first * (1.0 + rim * (0.24 * min(n.y, 0.0) - 0.13 * n.x));

    float scallop = 1.0 - zigzag(world.x * 1.35 + 0.3 * wave(world.x * 0.37));
    float turf = upward * (0.58 - 0.15 * scallop * scallop - 0.06 * wave(world.x * 0.23)) - 0.16 - depth;
    c *= 1.0 - 0.3 * over(turf + 0.085);
    c = mix(c, mix(second, third, over(upward * 0.3 - 0.14 - depth)), over(turf));

    colour = vec4(mix(line, c, over(depth - 0.02)), 1.0) * over(depth + 0.07);
}
