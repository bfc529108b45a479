name: Chasm Cup
after: acorn
prize: crest_helmet
stages:
  coward: {map: chasm, opponents: coward, score_limit: 3}
  moonlight: {map: chasm_at_dusk, mode: moon_ctf, opponents: [moth, coward], allies: hare}
