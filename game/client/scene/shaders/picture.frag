uniform sampler2D picture;
in vec2 uv;

void main() { colour = texture(picture, uv); }
