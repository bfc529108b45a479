name: Noodle sign
sprite: noodle_sign
place: ceiling
size: 2.4
stem: chain
