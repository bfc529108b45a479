# Written by `godash clone`. Change any figure as in another bot's file. (4f73b903)
extends: ace
name: Veteran clone
description: Fitted to 2.1 minutes of play by Veteran.
variation: 0
moves:
  forbid: []
  hook: -0.8
  dash: 0.492
  jump: -0.45
  air_jump: -0.311
  flight: 0.045
  coasting: 0.564
  steadiness: 0.0
  tug: 0.162
hands:
  key_time: 0.042
  landing_time: 0.143
  pauses: 1.173
  pause_time: 0.353
  flick_time: 0.109
  glance_time: 0.175
  rest: 0.067
  tremor: 2.141
  scatter: 0.113
  burst_time: 0.635
  click_time: 0.043
  unevenness: 1.118
senses:
  reaction: 0.212
tactics:
  range: 7.958
  footwork: 0.575
  hook_enemies: 0.192
  weapons:
    blaster: 1.101
    grenade: 0.82
    laser: 1.623
    scatter: 1.464
trails:
- map: Belfry
  squares: |
    0 2 9eb9 1 4 3 7
    0 3 5aa5 0 4 0 1
    0 4 6ad3 1 0 0 1
    0 5 81a6 5 5 7 11
    0 6 8af1 1 1 1 2
    1 2 852d 14 8 11 9
    1 3 ec57 6 2 9 10
    1 4 159c 12 2 5 4
    1 5 8ac6 14 6 13 14
    1 6 28ab 2 2 11 5
    1 7 593a 1 1 1 1
    2 1 1664 2 0 2 1
    2 2 1a13 21 7 11 7
    2 3 1e57 8 8 14 3
    2 4 c8bd 22 15 15 8
    2 5 4330 16 20 9 6
    2 6 b8e4 0 5 19 6
    2 7 89d8 10 11 7 8
    2 8 e6b0 0 0 0 0
    3 1 3aab 6 2 4 3
    3 2 1ffa 8 2 4 3
    3 3 9234 17 18 28 15
    3 4 1bd8 14 11 19 21
    3 5 447b 22 4 2 7
    3 6 db96 6 9 19 7
    3 7 75ff 15 2 7 14
    3 8 1a97 2 1 7 2
    4 1 32b9 9 3 1 8
    4 2 cef1 8 7 10 6
    4 3 bb85 19 9 16 13
    4 4 a3ea 7 9 6 16
    4 5 f253 20 30 12 33
    4 6 6b76 16 14 13 21
    4 7 12d5 2 6 14 8
    4 8 2df3 2 3 6 3
    5 1 79a2 7 9 4 3
    5 2 265c 22 21 23 12
    5 3 280c 12 6 6 8
    5 6 284c 11 9 13 5
    5 7 dab1 11 14 9 4
    5 8 76a7 2 5 12 3
    6 1 abc9 0 3 4 0
    6 2 76bd 31 13 20 26
    6 3 fe51 10 10 10 14
    6 6 9f83 12 3 7 8
    6 7 c0e4 9 15 24 12
    6 8 df8f 10 5 7 2
    7 1 098b 4 7 9 6
    7 2 3ad1 19 17 10 5
    7 3 a9f6 22 21 19 9
    7 4 b50a 0 2 1 1
    7 5 7ca6 4 12 6 3
    7 6 bf73 13 10 5 8
    7 7 1adb 4 4 20 15
    7 8 4811 10 5 6 6
    8 1 2585 4 2 8 5
    8 2 7ec6 8 4 7 4
    8 3 347b 22 13 17 5
    8 4 186e 6 11 8 5
    8 5 329b 6 2 1 9
    8 6 e8dc 10 8 4 5
    8 7 bf67 3 9 13 2
    8 8 5e3f 2 1 3 1
    9 1 8c90 8 8 8 10
    9 2 7aa6 7 9 13 10
    9 3 e98e 15 4 10 15
    9 4 371d 10 4 2 8
    9 5 514c 1 3 3 2
    9 6 79d5 7 9 7 4
    9 7 f562 5 12 9 4
    10 2 368d 14 1 9 13
    10 3 c8dd 6 6 11 11
    10 4 4637 1 2 2 1
    10 5 8078 0 4 3 0
    10 6 bec7 0 0 0 0
    10 7 8cb1 2 2 2 2
    11 2 30d1 6 9 3 6
    11 3 e980 1 8 3 3
colour: '#5fd4ff'
