noperspective in vec4 paint;

void main() { colour = paint; }
