extends: regular
name: Boar
description: A rusher. Dashes straight at you with the scatter gun, never retreats, and never forgets.
brain: fsm
fsm: rusher
tactics: {range: 3, wariness: 0, grudge: 1, trigger: 1, dodge: 0, greed: 0.8, role: attack, weapons: {scatter: 4, grenade: 0.2}}
moves: {dash: -0.4, hook: 1}
hands: {click_time: 0.02, pauses: 0}
