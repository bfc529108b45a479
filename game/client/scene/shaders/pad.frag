// A plate, and arrows that fly from it in a beam. `form`: half its width, the beam's length.
float inside_box(vec2 at, vec2 half_size, float radius) {
    vec2 q = abs(at) - half_size + radius;
    return radius - length(max(q, 0.0)) - min(max(q.x, q.y), 0.0);
}

void main() {
    float fade = saturate(1.0 - local.y / form.y) * step(0.2, local.y) * over(form.x - abs(local.x));
    vec4 c = vec4(paint, 1.0) * 0.55 * fade * fade;

    float lane = abs(fract(local.x + form.x) - 0.5);
    float rise = local.y + lane * 0.8;
    float arrow = min((zigzag(rise * 1.25 - view.time * 2.2) - 0.66) * 0.31, 0.4 - lane);
    c = inked(c, mix(paint, vec3(1.0), 0.1), arrow, saturate(fade * 2.6));

    float pulse = wave(view.time * 2.2);
    vec3 lens = mix(paint, vec3(1.0), 0.15 * pulse + 0.55 * over(local.y - 0.4));
    c = inked(c, lens, inside_box(local - vec2(0.0, 0.3), vec2(form.x + 0.04, 0.2), 0.18), 1.0);
    vec3 housing = mix(vec3(0.36, 0.38, 0.5), vec3(0.66, 0.69, 0.8), over(local.y - 0.12));
    colour = inked(c, housing, inside_box(local - vec2(0.0, 0.08), vec2(form.x + 0.18, 0.12), 0.05), 1.0);
}
