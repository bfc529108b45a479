format: 1
name: Trial
bots: [regular, mod-1/bots/sniper.yaml]
map: grove
fighters: 4
mixes: [1, 2]
repeats: 2
seconds: 60
