in vec4 paint;
in vec2 inside;

void main() { colour = paint * saturate(min(inside.x, inside.y)); }
