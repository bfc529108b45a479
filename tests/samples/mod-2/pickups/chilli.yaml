name: Chilli
effect: fury
seconds: 4
sprite: health
