in vec4 a0; // from, to
in vec4 a1; // radius at each end, radius of the hole
in vec4 a2; // colour

void main() { capsule(a0.xy, a0.zw, a1.xy, a1.z, a2); }
