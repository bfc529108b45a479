// A slice of a distant silhouette, with upright sides. It wraps round as the camera moves.
in vec4 a0; // left, right, parallax, drift
in vec4 a1; // bottom and top at the left, then at the right
in vec4 a2; // the heights of the two colours (equal: the slice's own bottom and top), period, lift
in vec4 a3; // lower colour
in vec4 a4; // upper colour
noperspective out vec4 paint;
noperspective out vec2 inside; // pixels from the bottom and the top

void main() {
    vec2 c = corner();
    float shift = a0.w * view.time - view.camera.x * a0.z;
    shift -= a2.z * floor((a0.x + shift) / a2.z + 0.5);
    vec2 ends = mix(a1.xy, a1.zw, c.x);
    vec2 slopes = (a1.zw - a1.xy) / (a0.y - a0.x);
    vec2 soft = view.sky_pixel * sqrt(1.0 + slopes * slopes);
    float y = mix(ends.x - soft.x, ends.y + soft.y, c.y);
    inside = vec2(y - ends.x, ends.y - y) / soft + (a2.x == a2.y ? 0.5 : 1.0);
    paint = mix(a3, a4, a2.x == a2.y ? c.y : (y - a2.x) / (a2.y - a2.x));
    vec2 at = vec2(mix(a0.x, a0.y, c.x) + shift, y - view.altitude * a2.w);
    gl_Position = vec4(at * view.sky_to_clip, 0.0, 1.0);
}
