# godash study run turing.yaml --votes friday.csv
# The experiment of the thesis, with two models on trial. Any line may be left out.
name: Friday's Turing test
bots: [regular, classic]  # names, or paths from this file's folder
map: grove
mode: dm
fighters: 4
mixes: [4, 3, 2, 1]  # how many of the fighters are people
repeats: 3
seconds: 120
