// A slice that is a plain rectangle. It is kept within the screen, since one that is clipped is drawn as triangles.
void main() {
    float sunk = view.altitude * a2.w, reach = 1.0 / view.sky_to_clip.y;
    place_in_sky(clamp(mix(a1.x, a1.y, corner().y), sunk - reach, sunk + reach));
    gl_Position.xy = clamp(gl_Position.xy, -1.0, 1.0);
}
