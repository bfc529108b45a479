// A ring round a whirl. Both ends of a pair have as many pips, and each has a pointer to the other.
// `form`: its radius across and upward, and the pointer's foot. `count` is its pips; with none it is dull and still.
const float TURN = 6.2832;

// In turns from straight up. Far cheaper than atan() without a graphics card.
float bearing(vec2 v) {
    float across = abs(v.x) + 1e-5, upper = v.y < 0.0 ? -1.0 : 1.0;
    float ratio = (v.y - upper * across) / (across + abs(v.y));
    return sign(v.x) * (0.25 - 0.125 * upper + (0.03124 * ratio * ratio - 0.15624) * ratio);
}

vec4 outside(vec3 hue, float inside) {
    float halo = saturate(1.0 + inside * 2.4);
    vec2 heading = normalize(form.zw), from_foot = local - form.zw;
    float ahead = dot(from_foot, heading) - 0.06 * wave(view.time * 1.4);
    float pointer = min((0.42 - ahead - abs(from_foot.x * heading.y - from_foot.y * heading.x) * 1.2) * 0.64, ahead - 0.13);
    return inked(vec4(hue, 1.0) * halo * halo * 0.6, mix(hue, vec3(1.0), 0.65), pointer, 1.0);
}

vec3 whirl(vec3 hue, float reach, float inside, float live) {
    float turn = bearing(local);
    float arms = wave(turn * 3.0 + reach * 1.3 + view.time * 1.1 * live);
    float orbit = count > 1.5 ? 0.3 : 0.0, pips = max(count, 1.0);
    float aside = (fract(turn * pips + 0.5) - 0.5) * TURN / pips;
    float away = length(local), pip = 0.13 - sqrt((away - orbit) * (away - orbit) + aside * aside * away * orbit);
    vec3 middle = mix(mix(INK, hue * hue, reach * (0.35 + 0.85 * arms)), vec3(1.0), over(pip) * live);
    vec3 ring = mix(hue * hue, mix(hue, vec3(1.0), 0.65), wave(turn * 2.0 - view.time * 0.7 * live) * 0.8);
    return mix(ring, middle, over(inside - 0.15));
}

void main() {
    vec2 unit = local / form.xy;
    float reach = max(length(unit), 1e-3), live = min(count, 1.0);
    float inside = (1.0 - reach) * reach / max(length(unit / form.xy), 1e-3);
    vec3 hue = mix(vec3(0.55) + paint * 0.15, paint, live);
    colour = inked(outside(hue, inside) * live, whirl(hue, reach, inside, live), inside, 1.0);
}
