// Smooth ground with a tube of light round it. Colours: ground, the tube on floors, the tube on walls and ceilings.
void main() {
    float upward = smoothstep(0.1, 0.8, normal().y);
    float depth = depth_at(0.38);
    vec3 light = mix(third, second, upward);

    float spill = saturate(1.25 - depth * 2.5);
    vec3 c = mix(first, light, spill * spill * 0.4);
    float tube = mix(0.03, 0.06, upward) - abs(depth - 0.09);
    c = mix(c, mix(light, vec3(1.0), 0.6 * over(tube - 0.04)), over(tube));

    colour = vec4(mix(line, c, over(depth - 0.01)), 1.0) * over(depth + 0.07);
}
