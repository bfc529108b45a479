name: Steeple
description: A bell loft over a sleeping town.
sky:
  colours: ["#27407f", "#3f68a8", "#7a9cc8", "#e8c8b8"]
  sun: "#fff6dc"
  sun_size: 1.5
  sun_x: 0.7
  sun_y: 0.68
  stars: 30
layers:
  - {shape: spires, colour: "#6a80b4", light: "#f5dcb0", haze: "#9a9cc4", height: 0.3, relief: 6, parallax: 0.05}
  - {shape: spires, colour: "#4a5c98", light: "#ffd98a", haze: "#6670a8", height: 0.17, relief: 8, parallax: 0.12}
  - {shape: arches, colour: "#34345e", light: "#4a4878", height: 0.12, relief: 15, parallax: 0.3}
ground:
  finish: blocks
  outline: "#241420"
  rock: "#b07c3c"
  deep: "#3a2632"
  top: "#f0c468"
  top_light: "#fff0bc"
  unhookable: "#8a90a6"
  platform: "#d9a878"
  deadly: "#ff2d4c"
  deadly_tip: "#ffe9d6"
  abyss: "#1a1428"
decorations:
  - {sprite: vine, place: ceiling, size: 2, chance: 0.05, sway: 0.06}
  - {sprite: bricks, place: buried, size: 1.0, chance: 0.06, colour: "#ffd9a0", opacity: 0.16, tilt: 0}
weather: {specks: 24, colour: "#fff0c8", size: 0.05, wind: 0.6, fall: 0.3}
