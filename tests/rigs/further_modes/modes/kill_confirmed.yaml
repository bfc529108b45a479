extends: tdm
description: A kill counts only when its coin is picked up, and the other side may get there first.
rules:
  kills: null
  spill: {each: death, do: leave(coin)}
  confirm: {each: touch(coin), when: enemy, do: score}
  take: {each: touch(coin), do: use_up}
