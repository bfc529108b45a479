extends: dm
description: Only a kill with double damage counts.
zones: {middle: {place: central}}
rules:
  kills: {each: kill, when: has(damage)}
  serve: {each: second, when: things(damage) + count(has(damage)) == 0, do: "make(damage, at=middle)"}
