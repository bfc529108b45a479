noperspective in vec3 cloth;
flat in vec4 paint;

void main() {
    float inside = (cloth.y - abs(cloth.x)) * paint.w + 0.5;
    vec3 band = paint.rgb * mix(vec3(1.0), vec3(0.92, 0.7, 0.62), saturate(zigzag(cloth.z + cloth.x * 2.0) * 6.0 - 3.5));
    colour = vec4(mix(INK, band, saturate(inside)), 1.0) * saturate(inside + 0.05 * paint.w);
}
