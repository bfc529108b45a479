noperspective in vec2 local;
flat in vec4 form;
flat in vec4 paint;
flat in float sharpness;

void main() {
    float share = saturate(local.x / form.x);
    float away = length(local - vec2(share * form.x, 0.0));
    colour = paint * saturate(min(mix(form.y, form.z, share) - away, away - form.w) * sharpness + 0.5);
}
