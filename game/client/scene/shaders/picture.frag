uniform sampler2D picture;
noperspective in vec2 uv;

void main() { colour = texture(picture, uv); }
