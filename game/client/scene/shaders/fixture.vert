// A pad, a gate or a row of arrows: a box, painted about a point in it.
in vec4 a0; // left, bottom, right, top
in vec4 a1; // the point; the way that is up for it
in vec4 a2; // colour; a count of something
in vec4 a3; // figures, which each fragment shader lists
noperspective out vec2 local;
flat out vec3 paint;
flat out vec4 form;
flat out float count, sharpness;

void main() {
    vec2 world = mix(a0.xy, a0.zw, corner());
    local = vec2(dot(world - a1.xy, vec2(a1.w, -a1.z)), dot(world - a1.xy, a1.zw));
    paint = a2.rgb;
    count = a2.w;
    form = a3;
    sharpness = 1.0 / view.pixel;
    place(world);
}
