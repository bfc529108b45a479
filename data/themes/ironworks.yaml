name: Ironworks
description: Soot, sparks and molten metal.
sky:
  colours: ["#363a52", "#4a4660", "#6a4c5c", "#c06c44"]
  sun_size: 0
layers:
  - {shape: clouds, colour: "#34344a", haze: "#5e485a", height: 0.66, relief: 2.2, parallax: 0.04}
  - {shape: works, colour: "#524660", light: "#e89048", haze: "#8a5450", height: 0.3, relief: 10, parallax: 0.07}
  - {shape: works, colour: "#3e3850", light: "#c87440", haze: "#544052", height: 0.07, relief: 12, parallax: 0.2}
ground:
  finish: blocks
  outline: "#120a10"
  rock: "#6e3a34"
  deep: "#261620"
  top: "#4c4654"
  top_light: "#b8a09a"
  unhookable: "#9aa0ac"
  platform: "#f2b93c"
  deadly: "#ff5a2a"
  deadly_tip: "#ffe98a"
  deadly_name: molten metal
  abyss: "#120c14"
tiles: {deadly: molten}
decorations:
  - {sprite: barrel, size: 1.3, chance: 0.03}
  - {sprite: boulder, size: 0.8, chance: 0.07, colour: "#5a5670"}
  - {sprite: vent, size: 0.95, chance: 0.03, colour: "#ffd9b8"}
  - {sprite: strip_light, place: ceiling, size: 0.9, chance: 0.05, colour: "#ffc878"}
  - {sprite: bricks, place: buried, size: 1.0, chance: 0.05, colour: "#ffb08a", opacity: 0.13, tilt: 0}
  - {sprite: gear, place: buried, size: 1.4, chance: 0.006, opacity: 0.25}
weather: {specks: 55, colour: "#ffb84a", size: 0.06, wind: 1, fall: -4, streak: 0.03}
