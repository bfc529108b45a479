extends: coins
description: Coins count once they are banked, and are lost with your life.
zones: {bank: {place: central}}
counters: {purse: {lasts: life, show: true}}
rules:
  collect: {do: [add(purse), use_up]}
  deposit: {each: entry(bank), do: [score(purse), "set(purse, 0)"]}
