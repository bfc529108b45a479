uniform sampler2D atlas;
noperspective in vec2 uv;
flat in vec4 tint;

void main() {
    vec4 c = texture(atlas, uv) * tint;
    colour = vec4(min(c.rgb, c.a), c.a);
}
