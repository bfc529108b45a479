// Unhookable ground, far from any edge.
void main() { colour = vec4(plate(), 1.0); }
