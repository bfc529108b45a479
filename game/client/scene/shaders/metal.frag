// Unhookable ground: a bevelled, riveted frame round hatched plate.
void main() {
    float depth = depth_at(0.14);
    vec2 n = past.x > past.y ? vec2(facing.x, 0.0) : vec2(0.0, facing.y);
    vec3 frame = first * (1.08 + over(0.1 - depth) * (0.36 * n.y - 0.2 * n.x));
    float rivet = over(0.055 - length(vec2(fract(along()) - 0.5, depth - 0.19)));
    vec3 c = mix(mix(frame, line, rivet * 0.7), mix(first * 0.4, plate(), over(depth - 0.37)), over(depth - 0.3));
    colour = vec4(mix(line, c, over(depth)), 1.0) * over(depth + 0.085);
}
