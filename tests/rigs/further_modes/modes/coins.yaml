extends: dm
description: A point for each coin.
rules:
  kills: null
  rain: {each: seconds(2), when: things(coin) < 8, do: make(coin)}
  collect: {each: touch(coin), do: [score, use_up]}
