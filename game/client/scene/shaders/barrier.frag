// The wall round the map: hatched like unhookable ground, but the view carries on through it.
void main() {
    float depth = depth_at(0.0);
    float hatch = over((zigzag((world.x + world.y) * 0.8) - 0.5) * 0.44);
    float fade = saturate(1.0 - depth * 0.4);
    vec4 field = vec4(first * 0.75, 1.0) * fade * fade * (0.55 + 0.35 * hatch);
    vec4 rail = vec4(mix(line, first * 1.35, over(0.05 - abs(depth - 0.08))), 1.0);
    colour = mix(rail, field, over(depth - 0.19)) * over(depth + 0.02);
}
