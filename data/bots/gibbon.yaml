extends: veteran
name: Gibbon
description: A hook acrobat. Lives on the ceiling, and reels you in when you come near.
tactics: {range: 7, wariness: 0, high_ground: 0.9, footwork: 1, hook_enemies: 1}
moves: {hook: -0.6, jump: 0.6, air_jump: 0.8, dash: 2, flight: 3}
