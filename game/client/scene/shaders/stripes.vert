// A stripe of the backdrop, right across the screen.
in vec4 a0; // height and lift of its bottom, then of its top
in vec4 a1; // a colour and its height
in vec4 a2; // another
noperspective out vec4 paint;

void main() {
    vec2 ends = a0.xz - view.altitude * a0.yw;
    float y = clamp(mix(min(ends.x, ends.y), ends.y, corner().y) * view.sky_to_clip.y, -1.0, 1.0);
    float height = y / view.sky_to_clip.y + view.altitude * a0.w;
    paint = vec4(mix(a1.rgb, a2.rgb, (height - a1.w) / (a2.w - a1.w)), 1.0);
    gl_Position = vec4(corner().x * 2.0 - 1.0, y, 0.0, 1.0);
}
