// The part of a stripe of the backdrop that shows through one rectangle of open air.
in vec4 a0; // the rectangle
in vec4 a1; // height and lift of the stripe's bottom, then of its top
in vec4 a2; // a colour and its height
in vec4 a3; // another
out vec4 paint;

void main() {
    vec2 at = mix(a0.xy - 0.05, a0.zw + 0.05, corner());
    at = clamp((at - view.camera) * view.to_clip, -1.0, 1.0);
    vec2 ends = (a1.xz - view.altitude * a1.yw) * view.sky_to_clip.y;
    at.y = clamp(at.y, ends.x, ends.y);
    float height = at.y / view.sky_to_clip.y + view.altitude * a1.w;
    paint = vec4(mix(a2.rgb, a3.rgb, (height - a2.w) / (a3.w - a2.w)), 1.0);
    gl_Position = vec4(at, 0.0, 1.0);
}
