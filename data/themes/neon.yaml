name: Neon
description: A city's rooftops on a wet night.
sky:
  colours: ["#20185a", "#33207a", "#62258c", "#b83c94"]
  sun: "#ffd9f2"
  sun_size: 1.1
  sun_x: 0.8
  sun_y: 0.85
  stars: 24
layers:
  - {shape: towers, colour: "#40217a", light: "#9650b4", haze: "#7c2f92", height: 0.36, relief: 10, parallax: 0.06}
  - {shape: towers, colour: "#301e6a", light: "#4a78bc", haze: "#56288a", height: 0.18, relief: 9, parallax: 0.14}
  - {shape: towers, colour: "#2a1d62", light: "#8a5f78", haze: "#3a2274", height: 0.0, relief: 7.5, parallax: 0.26}
ground:
  finish: lit
  outline: "#06040f"
  rock: "#181a33"
  deep: "#0b0a1c"
  top: "#2fe6ff"
  top_light: "#8a5cff"
  unhookable: "#8490a8"
  platform: "#ffc04a"
  deadly: "#ff2450"
  deadly_tip: "#fff0d6"
  abyss: "#06040f"
decorations:
  - {sprite: street_lamp, size: 4, chance: 0.04}
  - {sprite: aerial, size: 2.8, chance: 0.03}
  - {sprite: cat_sign, size: 2.6, chance: 0.015, opacity: 0.85}
  - {sprite: dish, size: 1.4, chance: 0.03}
  - {sprite: vent, size: 0.95, chance: 0.06}
  - {sprite: cables, place: ceiling, size: 1.1, chance: 0.17}
  - {sprite: tall_sign, place: ceiling, size: 2.8, chance: 0.03, opacity: 0.85}
  - {sprite: strip_light, place: ceiling, size: 0.9, chance: 0.07, colour: "#ff9ee0"}
  - {sprite: circuit, place: buried, size: 1.1, chance: 0.05, colour: "#4fa8ff", opacity: 0.25, tilt: 0}
weather: {specks: 70, colour: "#7f9fe6", size: 0.028, wind: -4, fall: 22, streak: 0.035}
