extends: regular
name: Toad
description: A grenadier. Hops everywhere, never hooks, and lobs from above.
brain: fsm
tactics: {range: 13, high_ground: 0.8, footwork: 1, trigger: 1, weapon_sense: 1, greed: 2, timing: 1, weapons: {grenade: 6}}
moves: {forbid: [hook], jump: -0.6, air_jump: -0.3, dash: 0.6, flight: 2}
