extends: tdm
description: Kill their VIP, and keep yours alive.
roles: {vip: {marked: true}}
rules:
  kills: null
  choose: {each: round_start, do: [someone(red).become(vip), someone(blue).become(vip)]}
  fall: {each: death, when: vip, do: end_round(enemy)}
