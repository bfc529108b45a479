name: Meadow
description: Green hills on a summer morning.
sky:
  colours: ["#3f9be6", "#7cc6f2", "#c4eaf5", "#fdf6dc"]
  sun: "#fffbe3"
  sun_size: 1.5
  sun_x: 0.72
  sun_y: 0.8
layers:
  - {shape: clouds, colour: "#ffffff", haze: "#cfe9f8", height: 0.66, relief: 2.4, parallax: 0.04}
  - {shape: peaks, colour: "#8db7e0", light: "#c3dff3", haze: "#cfe9ee", height: 0.38, relief: 7.5, parallax: 0.07}
  - {shape: hills, colour: "#94d0c2", haze: "#c5e8d3", height: 0.27, relief: 3.2, parallax: 0.14}
  - {shape: woods, colour: "#6dbba2", haze: "#9bd5b2", height: 0.12, relief: 3.4, parallax: 0.26}
ground:
  outline: "#3a2230"
  rock: "#b57b50"
  deep: "#5f3c3c"
  top: "#5fbf45"
  top_light: "#b6ee5f"
  platform: "#f0bd72"
  abyss: "#2a1c2e"
decorations:
  - {sprite: tree, size: 5.2, chance: 0.08, sway: 0.02}
  - {sprite: bush, size: 1.2, chance: 0.13}
  - {sprite: boulder, size: 0.8, chance: 0.04, colour: "#b9bccb"}
  - {sprite: mushroom, size: 0.7, chance: 0.04}
  - {sprite: daisy, size: 0.85, chance: 0.1, sway: 0.12}
  - {sprite: aster, size: 0.8, chance: 0.07, sway: 0.12}
  - {sprite: tuft, size: 0.6, chance: 0.45, colour: "#7fd44c", sway: 0.18}
  - {sprite: vine, place: ceiling, size: 2.8, chance: 0.13, sway: 0.06}
  - {sprite: vine, place: ceiling, size: 1.5, chance: 0.16, sway: 0.08}
  - {sprite: stones, place: buried, size: 0.85, chance: 0.055, colour: "#ffd9a8", opacity: 0.2}
  - {sprite: stones, place: buried, size: 0.6, chance: 0.025, colour: "#2a1424", opacity: 0.2}
  - {sprite: ammonite, place: buried, size: 1.3, chance: 0.005, colour: "#ffe9c9", opacity: 0.25}
  - {sprite: fishbone, place: buried, size: 1.1, chance: 0.004, colour: "#ffe9c9", opacity: 0.25}
weather: {specks: 30, colour: "#fffbd6", size: 0.07, wind: 1.2, fall: 0.3}
