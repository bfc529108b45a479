// A one-way platform, or its strut: a stroke painted as outlined boards.
noperspective in vec2 local;
flat in vec4 form;
flat in vec4 paint;
flat in float sharpness;

float over(float tiles) { return saturate(tiles * sharpness + 0.5); }

void main() {
    vec2 past = vec2(max(-local.x, local.x - form.x), abs(local.y)) - form.y + 0.16;
    float depth = 0.16 - length(max(past, 0.0)) - min(max(past.x, past.y), 0.0);
    float seam = over(0.025 - abs(fract(local.x - 0.36 - 0.25 * local.y) - 0.5));
    vec3 wood = mix(paint.rgb, vec3(1.0), 0.5 * over(local.y - 0.09));
    wood = mix(wood, INK, max(0.35 * over(-0.06 - local.y), 0.55 * seam));
    colour = vec4(mix(INK, wood, over(depth - 0.075)), 1.0) * over(depth);
}
