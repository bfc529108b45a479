// Arrows that run along a plank. `form.x` is their speed.
void main() {
    float arrow = (zigzag(local.y + abs(local.x) * 1.1 - 0.4 * form.x * view.time) - 0.62) * 0.33;
    colour = vec4(paint, 1.0) * over(arrow);
}
