// A ring round a whirl. Both ends of a pair have as many pips, and each has a pointer to the other.
// `form`: its radius across and upward, its pips, and the pointer's angle. With no pips it is dull and still.
const float TURN = 6.2832;

void main() {
    vec2 unit = local / form.xy;
    float reach = max(length(unit), 1e-3), live = min(form.z, 1.0);
    float inside = (1.0 - reach) * reach / max(length(unit / form.xy), 1e-3);
    float turn = atan(local.y, local.x + 1e-5) / TURN;
    vec3 hue = mix(vec3(0.55) + paint * 0.15, paint, live), light = mix(hue, vec3(1.0), 0.65);

    float halo = saturate(1.0 + inside * 2.2);
    vec4 c = vec4(hue, 1.0) * halo * halo * 0.6 * live;

    vec2 heading = vec2(cos(form.w), sin(form.w));
    float past_rim = dot(local, heading) - 1.0 / length(heading / form.xy) - 0.06 * wave(view.time * 1.4);
    float pointer = min((0.44 - past_rim - abs(dot(local, vec2(-heading.y, heading.x))) * 1.2) * 0.64, past_rim - 0.14);
    c = inked(c, light, pointer, live);

    float arms = wave(turn * 3.0 + reach * 1.3 + view.time * 1.1 * live);
    vec3 whirl = mix(INK, hue * hue, reach * (0.35 + 0.85 * arms));
    float orbit = form.z > 1.5 ? 0.3 : 0.0, pips = max(form.z, 1.0);
    float aside = (fract((turn - 0.25) * pips + 0.5) - 0.5) * TURN / pips;
    float pip = 0.13 - distance(length(local) * vec2(cos(aside), sin(aside)), vec2(orbit, 0.0));
    whirl = mix(whirl, vec3(1.0), over(pip) * live);
    vec3 ring = mix(hue * hue, light, wave(turn * 2.0 - view.time * 0.7 * live) * 0.8);
    colour = inked(c, mix(ring, whirl, over(inside - 0.15)), inside, 1.0);
}
