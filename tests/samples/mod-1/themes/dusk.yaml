extends: ember
name: Dusk
