extends: frost
name: Dusk
sky:
  colours: ["#1b1448", "#c2568c"]
  stars: 150
weather:
  specks: 0
