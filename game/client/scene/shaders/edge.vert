// A piece of the ground's outline: a straight run, or a corner, reaching half a tile to each side of it.
in vec4 a0; // left, bottom, right, top
in vec4 a1; // a point of the outline; the way out of the corner along x and y, or 0 where it runs on
in vec4 a2; // main colour; 1 for ground in the corner, or -1 for air
in vec4 a3; // second colour; the first of three extra figures, which mean what the fragment shader says
in vec4 a4; // third colour; the second
in vec4 a5; // colour of the line; the third
noperspective out vec2 world;
noperspective out vec2 past; // tiles past the corner along each axis
flat out vec4 facing; // the way out of the ground along x and y, the corner's sign, pixels to a tile
flat out vec3 first, second, third, line, extra;

void main() {
    world = mix(a0.xy, a0.zw, corner());
    past = mix(vec2(-8.0), (world - a1.xy) * a1.zw, abs(a1.zw));
    facing = vec4(a1.zw * a2.w, a2.w, 1.0 / view.pixel);
    first = a2.rgb, second = a3.rgb, third = a4.rgb, line = a5.rgb;
    extra = vec3(a3.w, a4.w, a5.w);
    place(world);
}
