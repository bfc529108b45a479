extends: coins
description: A point for each coin. Outside the bell there is no air.
zones: {bell: {place: central}}
rules:
  choke: {each: second, for: not inside(bell), do: hurt(4)}
  breathe: {each: second, for: inside(bell), do: heal(25)}
