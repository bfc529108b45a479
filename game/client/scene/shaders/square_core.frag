// The straight border of a darker layer deep in built ground.
void main() { colour = vec4(first, 1.0) * over(depth_at(0.2)); }
