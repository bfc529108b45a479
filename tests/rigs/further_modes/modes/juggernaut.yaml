extends: dm
description: Only the juggernaut's kills score. Kill it to become it.
roles: {juggernaut: {health: 300, marked: true, damage_dealt: 2}}
rules:
  kills: {for: juggernaut}
  first: {when: count(juggernaut) == 0, do: someone.become(juggernaut)}
  usurp: {each: kill, when: victim.juggernaut, do: [victim.become(nothing), become(juggernaut)]}
