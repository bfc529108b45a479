noperspective in vec4 paint;
noperspective in vec2 inside;

void main() { colour = paint * saturate(min(inside.x, inside.y)); }
