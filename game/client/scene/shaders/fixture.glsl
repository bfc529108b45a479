// Put before the shaders that paint a fixture.
noperspective in vec2 local;
flat in vec3 paint;
flat in vec4 form;
flat in float count, sharpness;

float over(float tiles) { return saturate(tiles * sharpness + 0.5); }

// Lays a shape with an ink line over the picture so far. `inside` is in tiles.
vec4 inked(vec4 under, vec3 fill, float inside, float opacity) {
    return mix(under, vec4(mix(INK, fill, over(inside)), 1.0), over(inside + 0.06) * opacity);
}
