// A slice whose bottom and top are smoothed.
noperspective out vec2 inside; // pixels from the bottom and the top

void main() {
    vec2 ends = mix(a1.xy, a1.zw, corner().x);
    vec2 slopes = (a1.zw - a1.xy) / (a0.y - a0.x);
    vec2 soft = view.sky_pixel * sqrt(1.0 + slopes * slopes);
    float y = mix(ends.x - soft.x, ends.y + soft.y, corner().y);
    inside = vec2(y - ends.x, ends.y - y) / soft + (a2.x == a2.y ? 0.5 : 1.0);
    place_in_sky(y);
}
