name: Frost
description: Snowy peaks under the northern lights.
sky:
  colours: ["#141a4a", "#233c80", "#3c73ad", "#7fc0d6"]
  sun: "#f0f6ff"
  sun_size: 1.3
  sun_x: 0.3
  sun_y: 0.8
  stars: 90
layers:
  - {shape: aurora, colour: "#5cffc4", height: 0.62, relief: 6, parallax: 0.03}
  - {shape: peaks, colour: "#5479b8", light: "#a9cbee", haze: "#6aa3cc", height: 0.34, relief: 8, parallax: 0.07}
  - {shape: pines, colour: "#41699f", haze: "#5b8fbd", height: 0.22, relief: 3, parallax: 0.15}
  - {shape: pines, colour: "#2f4f88", haze: "#3f69a0", height: 0.08, relief: 4.6, parallax: 0.27}
ground:
  outline: "#0e0d28"
  rock: "#4a3f7d"
  deep: "#1e1a42"
  top: "#cfe0fa"
  top_light: "#ffffff"
  unhookable: "#8c9aa3"
  platform: "#e0a874"
  deadly: "#ff2e63"
  deadly_tip: "#ffe6f0"
  abyss: "#0b0a20"
decorations:
  - {sprite: pine, size: 5.2, chance: 0.12, sway: 0.012}
  - {sprite: pine, size: 2.6, chance: 0.08, sway: 0.02}
  - {sprite: boulder, size: 0.8, chance: 0.08, colour: "#c5d8f7"}
  - {sprite: snowman, size: 1.5, chance: 0.012}
  - {sprite: crystal, size: 1.0, chance: 0.07, colour: "#8cecff"}
  - {sprite: drips, place: ceiling, size: 1.2, chance: 0.33, colour: "#bfe9ff", opacity: 0.9}
  - {sprite: stones, place: buried, size: 0.85, chance: 0.055, colour: "#a9a0ff", opacity: 0.16}
  - {sprite: crystal, place: buried, size: 0.8, chance: 0.01, colour: "#8cecff", opacity: 0.4}
  - {sprite: ammonite, place: buried, size: 1.3, chance: 0.005, colour: "#c9d6ff", opacity: 0.22}
weather: {specks: 110, colour: "#ffffff", size: 0.085, wind: -1.4, fall: 2.4}
