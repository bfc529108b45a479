name: Barrels
description: Break the barrels.
tip: Keep your distance.
keys: [fire]
time_limit: 20
weapons: [seeker, blaster]
medals: {bronze: 10, silver: 30}
rules:
  burst: {each: smash(barrel), do: score(10)}
map:
  legend: {o: barrel}
  tiles: |
    ....................
    ....................
    .b.......o......o...
    ####################
