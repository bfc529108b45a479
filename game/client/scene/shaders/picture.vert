// A rectangle of tiles, each of which shows one picture.
in vec4 a0; // left, bottom, right, top
in vec4 a1; // how fast the picture slides to the right
noperspective out vec2 uv;

void main() {
    vec2 world = mix(a0.xy, a0.zw, corner());
    uv = vec2(world.x - a0.x - fract(a1.x * view.time), a0.w - world.y);
    place(world);
}
