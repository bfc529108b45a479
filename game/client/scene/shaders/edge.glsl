// Put before the shaders that paint a piece of outline.
noperspective in vec2 world;
noperspective in vec2 past;
flat in vec4 facing;
flat in vec3 first, second, third, line, extra;

// Tiles below the surface, with corners rounded to this radius.
float depth_at(float radius) {
    vec2 q = past + radius;
    return (radius - length(max(q, 0.0)) - min(max(q.x, q.y), 0.0)) * facing.z;
}

vec2 normal() { return normalize(max(past + 0.5, 1e-4)) * facing.xy; }
float along() { return past.x > past.y ? world.y : world.x; }

// step(0, tiles), smoothed over a pixel.
float over(float tiles) { return saturate(tiles * facing.w + 0.5); }
