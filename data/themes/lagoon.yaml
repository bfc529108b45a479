name: Lagoon
description: A drowned temple on a tropical shore.
sky:
  colours: ["#2fb9dd", "#7fe0e2", "#d6f5df", "#ffe9c4"]
  sun: "#fffdf0"
  sun_size: 2.2
  sun_x: 0.24
  sun_y: 0.76
layers:
  - {shape: clouds, colour: "#ffffff", haze: "#ffe6d6", height: 0.6, relief: 2.0, parallax: 0.03}
  - {shape: islands, colour: "#6cc4b4", light: "#a8e2b4", haze: "#b5e6d6", height: 0.43, relief: 6, parallax: 0.06}
  - {shape: sea, colour: "#66d6de", light: "#f0fff8", haze: "#b0f5dc", height: 0.43, relief: 4.5, parallax: 0.06}
  - {shape: ruins, colour: "#5cc0c4", light: "#8fdcc0", haze: "#5fd0c4", height: 0.07, relief: 6.4, parallax: 0.22}
ground:
  finish: blocks
  outline: "#14293d"
  rock: "#3f7f88"
  deep: "#1f4560"
  top: "#f5cf7e"
  top_light: "#fff3c4"
  unhookable: "#9a92ad"
  platform: "#d9925a"
  deadly: "#f0264f"
  deadly_tip: "#ffe9d6"
  abyss: "#0d2440"
decorations:
  - {sprite: palm, size: 5.8, chance: 0.1, sway: 0.025}
  - {sprite: broken_column, size: 2.4, chance: 0.025}
  - {sprite: fern, size: 1.2, chance: 0.13, sway: 0.06}
  - {sprite: coral, size: 1.1, chance: 0.05, colour: "#ff8f9e"}
  - {sprite: scallop, size: 0.5, chance: 0.05, colour: "#ffd9e0"}
  - {sprite: starfish, size: 0.6, chance: 0.05}
  - {sprite: tuft, size: 0.6, chance: 0.14, colour: "#4fc47a", sway: 0.18}
  - {sprite: vine, place: ceiling, size: 2.4, chance: 0.13, colour: "#a8ffe6", sway: 0.06}
  - {sprite: bricks, place: buried, size: 1.0, chance: 0.05, colour: "#9fe8dc", opacity: 0.14, tilt: 0}
  - {sprite: scallop, place: buried, size: 0.8, chance: 0.008, colour: "#ffe9c9", opacity: 0.25}
  - {sprite: ammonite, place: buried, size: 1.3, chance: 0.004, colour: "#ffe9c9", opacity: 0.25}
  - {sprite: kelp, place: underwater, size: 3, chance: 0.25, opacity: 0.8, sway: 0.08}
  - {sprite: coral, place: underwater, size: 1.2, chance: 0.2, colour: "#ff9ec0", opacity: 0.85}
  - {sprite: coral, place: underwater, size: 0.8, chance: 0.15, colour: "#ffd98a", opacity: 0.85}
weather: {specks: 26, colour: "#ff9ec0", size: 0.085, wind: 2.6, fall: 0.8}
