// Put before every shader. Colours leave all fragment shaders with their alpha multiplied in.

layout(std140) uniform View {
    vec2 camera;    // tiles
    vec2 to_clip;   // from tiles
    vec2 sky_to_clip;
    float sky_pixel;
    float altitude; // of the camera, from -1 at the map's bottom to 1 at its top
    float time;
    float pixel;    // in tiles
} view;

const vec3 INK = vec3(0.114, 0.094, 0.188);

float saturate(float x) { return clamp(x, 0.0, 1.0); }

// From 0 at whole numbers to 1 halfway between. Far cheaper than sin() without a graphics card.
float zigzag(float x) { return 1.0 - abs(fract(x) * 2.0 - 1.0); }
float wave(float x) { float z = zigzag(x); return z * z * (3.0 - 2.0 * z); }

vec2 turned(vec2 v, float angle) {
    float c = cos(angle), s = sin(angle);
    return vec2(c * v.x - s * v.y, s * v.x + c * v.y);
}

#ifdef VERTEX
// Each row of a batch is repeated for the four corners of its quad.
vec2 corner() { return vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1); }
void place(vec2 world) { gl_Position = vec4((world - view.camera) * view.to_clip, 0.0, 1.0); }
#else
out vec4 colour;
#endif
