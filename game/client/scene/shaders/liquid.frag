// The rim of a liquid. Colours: body, surface. `extra`: its opacity at the surface and half a tile down, and flow.
void main() {
    float upward = smoothstep(0.3, 0.9, normal().y);
    float x = world.x - extra.z * view.time * 0.5;
    float swell = 0.11 * wave(x * 0.42 + view.time * 0.45) + 0.06 * wave(x * 0.77 - view.time * 0.6);
    float depth = depth_at(0.2), below = depth + upward * (swell - 0.1);
    float shallows = saturate(1.0 - depth * 2.0);
    vec4 body = vec4(mix(first, second, 0.4 * shallows * upward), 1.0) * mix(extra.y, extra.x, shallows);
    vec4 crest = vec4(second, 1.0) * mix(0.6, 1.0, upward);
    vec4 edge = vec4(first * 0.45, 1.0) * extra.x;
    colour = mix(edge, mix(crest, body, over(below - 0.09)), over(below)) * over(below + 0.045);
}
