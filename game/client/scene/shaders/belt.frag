// A tread that runs round a row of arrows. `extra.y` is the speed of its top.
void main() {
    float depth = depth_at(mix(0.2, 0.45, extra.x));
    float way = sign(extra.y), run = extra.y * view.time;
    float point = world.x - 0.4 * run + way * abs(fract(world.y) - 0.5) * 1.1;
    float arrow = over((zigzag(point) - 0.54) * 0.33) * over(0.3 - abs(fract(world.y) - 0.5));
    vec3 bed = mix(INK * 1.3, first * 1.2, arrow);

    float cleat = over((zigzag(along() * 1.25 - run * 1.25 * (past.x > past.y ? -facing.x : facing.y)) - 0.5) * 0.4);
    vec3 tread = mix(vec3(0.42, 0.43, 0.53), vec3(0.74, 0.76, 0.84), cleat);
    vec3 c = mix(tread, mix(line, bed, over(depth - 0.2)), over(depth - 0.15));
    colour = vec4(mix(line, c, over(depth)), 1.0) * over(depth + 0.08);
}
