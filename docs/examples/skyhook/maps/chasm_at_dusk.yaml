extends: chasm
name: Chasm at dusk
theme: dusk
legend:
  "+": heart
