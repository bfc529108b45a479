// Put before the vertex shaders of a slice of a distant silhouette, which has upright sides.
in vec4 a0; // left, right, parallax, drift
in vec4 a1; // bottom and top at the left, then at the right
in vec4 a2; // the heights of the two colours (equal: the slice's own bottom and top), period, lift
in vec4 a3; // lower colour
in vec4 a4; // upper colour
noperspective out vec4 paint;

// Sets this corner at a height. The slice wraps round as the camera moves.
void place_in_sky(float y) {
    float shift = a0.w * view.time - view.camera.x * a0.z;
    shift -= a2.z * floor((a0.x + shift) / a2.z + 0.5);
    paint = mix(a3, a4, a2.x == a2.y ? corner().y : (y - a2.x) / (a2.y - a2.x));
    vec2 at = vec2(mix(a0.x, a0.y, corner().x) + shift, y - view.altitude * a2.w);
    gl_Position = vec4(at * view.sky_to_clip, 0.0, 1.0);
}
