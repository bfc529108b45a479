// Put before the shaders that paint a wall in its kind's own colour. `extra.x` is 1 if the hook holds on it.
float slab_depth() { return depth_at(mix(0.1, 0.3, extra.x)); }

// Bevels and outlines a face. Square corners and rivets say that the hook slips, as on metal.
vec4 slab(vec3 face, float depth) {
    vec2 n = normal();
    vec3 c = mix(face, vec3(step(0.0, n.y)), over(0.13 - depth) * (0.12 + 0.33 * abs(n.y) - 0.2 * step(n.y, -0.5)));
    float rivet = over(0.055 - length(vec2(fract(along()) - 0.5, depth - 0.24))) * (1.0 - extra.x);
    return vec4(mix(line, c, over(depth - 0.01) * (1.0 - 0.7 * rivet)), 1.0) * over(depth + 0.08);
}
