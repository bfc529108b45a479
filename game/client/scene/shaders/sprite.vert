in vec4 a0; // x, y, angle, flutter
in vec4 a1; // scale along x and y, sway, bob
in vec4 a2; // tint; above 1 it whitens
in vec4 a3; // place in the atlas
in vec4 a4; // left, bottom, right and top of the picture's ink, from its middle, in picture heights
noperspective out vec2 uv;
flat out vec4 tint;

void main() {
    vec2 at = mix(a4.xy, a4.zw, corner());
    at.y += a0.w * (at.x + 0.7) * sin(view.time * 7.0 - at.x * 4.5);
    at = turned(at * a1.xy, a0.z);
    // A positive sway is rooted at the picture's bottom, and a negative one at its top.
    float gust = sin(view.time * 1.7 + a0.x * 0.6) + 0.4 * sin(view.time * 3.1 + a0.x * 1.7);
    at.x += gust * (a1.z * at.y + abs(a1.z) * a1.y * 0.5);
    at.y += a1.w * sin(view.time * 2.6 + a0.x * 0.9 + a0.y);
    uv = mix(a3.xy, a3.zw, corner());
    tint = vec4(a2.rgb * a2.a, a2.a);
    place(a0.xy + at);
}
