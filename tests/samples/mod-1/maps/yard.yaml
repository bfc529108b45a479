format: 1
name: Yard
theme: dusk
legend: {z: tonic}
tuning: {gravity: 30}
tiles: |
  .R.r..===..z.S+asgl.b.B.
  ######^^XX##############
