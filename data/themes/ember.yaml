name: Ember
description: A canyon at sundown.
sky:
  colours: ["#4b3587", "#a8508f", "#f4837a", "#ffc47d"]
  sun: "#fff0b8"
  sun_size: 3.6
  sun_x: 0.62
  sun_y: 0.56
  stars: 20
layers:
  - {shape: clouds, colour: "#c9679b", haze: "#ffa588", height: 0.64, relief: 1.3, parallax: 0.04}
  - {shape: mesas, colour: "#dd7f83", light: "#f09a86", haze: "#fbb083", height: 0.36, relief: 4.6, parallax: 0.07}
  - {shape: mesas, colour: "#b05c80", light: "#cf7180", haze: "#e58c7f", height: 0.22, relief: 5.4, parallax: 0.15}
  - {shape: hills, colour: "#8a4777", haze: "#a85878", height: 0.1, relief: 2.8, parallax: 0.27}
ground:
  outline: "#220f26"
  rock: "#74364a"
  deep: "#321a38"
  top: "#f09a45"
  top_light: "#ffdf85"
  unhookable: "#7f8fa8"
  platform: "#f5cf96"
  deadly: "#ff2d3c"
  deadly_tip: "#fff2a8"
  abyss: "#190c20"
decorations:
  - {sprite: acacia, size: 5, chance: 0.07, sway: 0.015}
  - {sprite: cactus, size: 2.6, chance: 0.08}
  - {sprite: boulder, size: 1.0, chance: 0.08, colour: "#b8626a"}
  - {sprite: crystal, size: 0.9, chance: 0.04, colour: "#6ff0d8"}
  - {sprite: tuft, size: 0.6, chance: 0.25, colour: "#ffc966", sway: 0.18}
  - {sprite: drips, place: ceiling, size: 1.3, chance: 0.2, colour: "#5e2c48"}
  - {sprite: stones, place: buried, size: 0.85, chance: 0.055, colour: "#ff9a78", opacity: 0.16}
  - {sprite: crystal, place: buried, size: 0.8, chance: 0.008, colour: "#6ff0d8", opacity: 0.4}
  - {sprite: fishbone, place: buried, size: 1.2, chance: 0.006, colour: "#ffc9b0", opacity: 0.22}
weather: {specks: 45, colour: "#ffd27a", size: 0.07, wind: 1.5, fall: -1.1}
